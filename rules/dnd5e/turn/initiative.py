"""Rolling for the turn order."""

from dataclasses import dataclass
from typing import Annotated, Literal

from rules.core import turns
from rules.core.command import GMCommand
from rules.core.dice import D20
from rules.core.file.fields import Name
from rules.core.modifiers import Modifier
from rules.core.rule import Rule, Ruling
from rules.d20 import initiative
from rules.dnd5e.combatant import Combatant, Fight

INITIATIVE = Rule("dnd5e.initiative", str(D20))
TIES = Ruling[Literal["choose", "roll"]]("dnd5e.initiative.ties")


@INITIATIVE
@dataclass(frozen=True)
class RollInitiative(GMCommand[Combatant]):
    """Settle surprise, roll for the order and start. `ties` names who goes first in a tie."""

    ties: Annotated[tuple[Name, ...], "Who wins ties, in order"] = ()

    @classmethod
    def opens(cls, fight: Fight) -> None:
        INITIATIVE.require(not fight.state.under_way, "under-way")

    def play(self, fight: Fight) -> None:
        turns.open_fight(fight)
        totals = {one: initiative.roll(fight, one)["total"] for one in initiative.parties(fight)}
        ranks = initiative.ranks(list(totals), totals.__getitem__)
        initiative.start(fight, [party for tied in ranks for party in self.untie(fight, tied)])

    def untie(self, fight: Fight, tied: list[initiative.Party]) -> list[initiative.Party]:
        if fight.reads(TIES) == "roll":
            return initiative.roll_off(fight, tied)
        chosen = [party for name in self.ties for party in tied if name in party]
        return list(dict.fromkeys(chosen + tied))


def own_bonus(fight: Fight, party: initiative.Party) -> Modifier:
    return INITIATIVE.own(fight[party[0]].dex)
