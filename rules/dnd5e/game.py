"""5e's rules, wired into the shared engine."""

from collections.abc import Iterator
from dataclasses import replace

from rules.core import effects, encounter, gm, health, turns
from rules.core.combatant import Status
from rules.core.command import Command
from rules.core.rule import Rule
from rules.core.state import Offer
from rules.d20 import attack as d20
from rules.d20.game import GridGame, Moment
from rules.d20.triggers import Call
from rules.d20.walking import Place
from rules.dnd5e.attack import attack
from rules.dnd5e.combatant import Combatant, Effect, Fight
from rules.dnd5e.conditions import prone
from rules.dnd5e.conditions.declared import GM
from rules.dnd5e.health import concentration, saves
from rules.dnd5e.movement import haste, opportunity, walking
from rules.dnd5e.turn import (
    actions,
    dodge,
    initiative,
    interaction,
    reaction,
    ready,
    spells,
    surprise,
)

SEQUENCE = Rule("dnd5e.sequence")
SEQUENCE(turns.advance)
GM(gm.Apply)


@SEQUENCE
class Delay(Command[Combatant]):
    """Always refused: 5e has no delay. It is here so that those who try it learn why."""

    @classmethod
    def opens(cls, fight: Fight, by: str) -> None:
        raise SEQUENCE.refusal("no-delay")


class Dnd5e(GridGame[Combatant]):
    system = "dnd5e"
    combatant = Combatant
    effect = Effect
    commands = (
        attack.Attack, walking.Move, haste.Dash, haste.Disengage, dodge.Dodge, ready.Ready,
        spells.Cast, actions.BonusAction, interaction.Interact, prone.DropProne, prone.Stand,
        reaction.React, actions.Free, Delay, initiative.RollInitiative, *gm.COMMON_COMMANDS,
        Place, Call, saves.DexSave,
    )  # fmt: skip
    to_hit = (
        d20.own_bonus,
        d20.conditions,
        prone.prone_target,
        dodge.dodging_target,
    )  # fmt: skip
    to_damage = (attack.weapon_damage,)
    to_initiative = (initiative.own_bonus, surprise.on_initiative)
    to_save = (saves.own_bonus, dodge.dodging_save)
    aftermath = (concentration.test,)

    def start_fight(self, fight: Fight) -> None:
        surprise.settle(fight)

    def start_turn(self, fight: Fight, name: str) -> None:
        fight.put(replace(fight[name], used=frozenset(), moved=0))
        ready.lapse(fight, name)
        effects.start_turn(fight, SEQUENCE, name)

    def end_turn(self, fight: Fight, name: str) -> None:
        fight.put(replace(fight[name], attacks_left=0))
        surprise.end_turn(fight, name)
        effects.end(fight, SEQUENCE, effects.due_with(name))

    def cut_ins(self, fight: Fight, moment: Moment) -> Iterator[Offer]:
        yield from opportunity.offers(fight, moment)
        yield from ready.offers(fight, moment)

    def hp_changed(self, fight: Fight, name: str) -> None:
        me = fight[name]
        status: Status = "up" if me.hp > 0 else "dead" if me.monster else "dying"
        health.set_status(fight, GM, name, status)

    def review(self, fight: Fight, name: str) -> None:
        dodge.review(fight, name)
        concentration.review(fight, name)

    def end_fight(self, fight: Fight, name: str) -> None:
        me = replace(fight[name], used=frozenset(), attacks_left=0, readied=None)
        fight.put(replace(me, surprised=False, stealth=None))


class Encounter(encounter.Encounter[Combatant]):
    """A 5e fight."""

    game = Dnd5e()
