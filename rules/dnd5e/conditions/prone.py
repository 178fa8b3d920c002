"""Lying on the ground."""

from dataclasses import replace

from rules.core import effects
from rules.core.command import Command
from rules.core.modifiers import Modifier
from rules.core.rule import Rule
from rules.core.terms import term
from rules.d20.events import Stands
from rules.dnd5e import events
from rules.dnd5e.attack.swing import Swing
from rules.dnd5e.combatant import SQUARE, Combatant, Effect, Fight
from rules.dnd5e.conditions.declared import Condition
from rules.dnd5e.movement.walking import Move
from rules.dnd5e.turn import surprise

PRONE = Rule("dnd5e.movement.prone", SQUARE)
Condition("prone", PRONE, attack="disadvantage", slows=True)


def prone_target(fight: Fight, swing: Swing) -> Modifier | None:
    if not swing.target.has("prone"):
        return None
    if swing.distance <= 1:
        return PRONE.gives("advantage", term("why-prone-near"))
    return PRONE.gives("disadvantage", term("why-prone-far"))


@PRONE
class DropProne(Command[Combatant]):
    """Throw yourself down, for free."""

    @classmethod
    def opens(cls, fight: Fight, by: str) -> None:
        surprise.check_ready(fight[by])
        PRONE.require(fight[by].status == "up", "cannot-act", who=by)
        PRONE.require(not fight[by].has("prone"), "already-prone", who=by)

    def play(self, fight: Fight, by: str) -> None:
        effects.impose(fight, by, Effect("prone", condition="prone"))
        fight.tell(PRONE, events.DropsProne(by=by))


@PRONE
class Stand(Command[Combatant]):
    """Get up, for half your speed."""

    @staticmethod
    def spent_after(me: Combatant) -> int:
        return me.moved + me.speed // 2

    @classmethod
    def opens(cls, fight: Fight, by: str) -> None:
        PRONE.require(fight[by].has("prone"), "not-prone", who=by)
        Move.gait.afford(fight, fight[by], cls.spent_after(fight[by]))

    def play(self, fight: Fight, by: str) -> None:
        fight.put(replace(fight[by], moved=self.spent_after(fight[by])))
        fight.tell(PRONE, Stands(by=by))
        effects.lift(fight, PRONE, by, "prone")
