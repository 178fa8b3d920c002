"""5e's rules, wired into the shared engine."""

from collections.abc import Iterator

from rules.core import effects, encounter, gm, health, turns
from rules.core.combatant import Status
from rules.core.command import Command
from rules.core.rule import Rule
from rules.core.state import Offer
from rules.d20 import readying
from rules.d20.triggers import Call, GridGame, Moment
from rules.d20.walking import Place
from rules.dnd5e import actions, attack, initiative, movement, reaction, ready, surprise, turn
from rules.dnd5e.combatant import Combatant, Effect, Fight

SEQUENCE = Rule("dnd5e.sequence")
GM = Rule("dnd5e.gm", 0)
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
        attack.Attack, movement.Move, actions.Dash, actions.Disengage, actions.Dodge, ready.Ready,
        actions.Cast, turn.BonusAction, turn.Interact, movement.DropProne, movement.Stand,
        reaction.React, turn.Free, Delay, initiative.RollInitiative, *gm.COMMON_COMMANDS,
        Place, Call, actions.DexSave,
    )  # fmt: skip

    def start_fight(self, fight: Fight) -> None:
        surprise.settle(fight)

    def start_turn(self, fight: Fight, name: str) -> None:
        fight.change(name, used=frozenset(), moved=0, dashed=False, dodging=False)
        readying.lapse(fight, ready.READY, name)
        effects.start_turn(fight, SEQUENCE, name)

    def end_turn(self, fight: Fight, name: str) -> None:
        fight.change(name, attacks_left=0)
        for one in fight:
            if one.disengaged:  # a readied Disengage ends with someone else's turn
                fight.change(one.name, disengaged=False)
        surprise.end_turn(fight, name)
        effects.end(fight, SEQUENCE, effects.due_with(name))

    def cut_ins(self, fight: Fight, moment: Moment) -> Iterator[Offer]:
        yield from reaction.offers(fight, moment)
        yield from ready.offers(fight, moment)

    def hp_changed(self, fight: Fight, name: str, damage: int) -> None:
        me = fight[name]
        status: Status = "up" if me.hp > 0 else "dead" if me.monster else "dying"
        health.set_status(fight, GM, name, status)
        ready.concentrate(fight, name, damage)

    def review(self, fight: Fight, name: str) -> None:
        actions.review_dodge(fight, name)
        ready.concentrate(fight, name, damage=0)

    def end_fight(self, fight: Fight, name: str) -> None:
        fight.change(
            name, used=frozenset(), attacks_left=0, dodging=False, disengaged=False, readied=None,
            surprised=False, stealth=None,
        )  # fmt: skip


class Encounter(encounter.Encounter[Combatant]):
    """A 5e fight."""

    game = Dnd5e()
