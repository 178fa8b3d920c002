"""Saving throws."""

from dataclasses import dataclass
from typing import Annotated, Literal, NamedTuple

from rules.core.command import GMCommand
from rules.core.file.fields import Target
from rules.core.modifiers import Modifier
from rules.core.rule import Rule
from rules.d20 import rolls
from rules.d20.game import game_of
from rules.dnd5e import events
from rules.dnd5e.combatant import Combatant, Fight


class Save(NamedTuple):
    """A save that `rule` calls for, as the rules that change it see it."""

    rule: Rule
    bearer: Combatant
    ability: Literal["dex", "con"]


def own_bonus(fight: Fight, save: Save) -> Modifier:
    me = save.bearer
    bonuses = {"con": me.con_save, "dex": me.dex if me.dex_save is None else me.dex_save}
    return save.rule.own(bonuses[save.ability])


def succeeds(fight: Fight, save: Save, dc: int, told: type[events.Saved]) -> bool:
    modifiers = rolls.gather(fight, game_of(fight).to_save, save)
    rolled = rolls.roll(fight, save.bearer.name, "save", modifiers)
    made = rolled["total"] >= dc
    fight.tell(save.rule, told(result="success" if made else "failure", defence=dc, **rolled))
    return made


@dataclass(frozen=True)
class DexSave(GMCommand[Combatant]):
    """Call for a Dexterity save against `dc`. A dodger has advantage."""

    target: Target
    dc: Annotated[int, "DC"]

    def play(self, fight: Fight) -> None:
        save = Save(fight.rule("dodge"), fight[self.target], "dex")
        succeeds(fight, save, self.dc, events.DexSave)
