"""Holding an action or a move for a trigger."""

from collections.abc import Iterator
from dataclasses import dataclass

from rules.core.dice import D20
from rules.core.rule import Rule
from rules.core.state import Offer
from rules.d20 import readying
from rules.d20.triggers import Moment
from rules.dnd5e import reaction, turn
from rules.dnd5e.actions import Cast
from rules.dnd5e.combatant import Combatant, Fight, spend

LEAST_DC = 10

READY = Rule("dnd5e.ready")
SPELL = Rule("dnd5e.ready.spell", LEAST_DC)


@READY
@dataclass(frozen=True)
class Ready(readying.Ready[Combatant]):
    """Spend your action now, to take `action` as a reaction after `trigger`."""

    action: turn.Action

    @classmethod
    def opens(cls, fight: Fight, by: str) -> None:
        turn.check_action(fight, by)

    def check(self, fight: Fight, by: str) -> None:
        super().check(fight, by)
        if isinstance(self.action, Cast):
            self.action.check(fight, by)

    def play(self, fight: Fight, by: str) -> None:
        spend(fight, by, "action")
        self.hold(fight, by)
        if isinstance(self.action, Cast):
            self.action.spend_slot(fight, by)


@READY
def offers(fight: Fight, moment: Moment) -> Iterator[Offer]:
    for one in () if moment.before else fight:
        if one.readied and reaction.can_react(fight, one.name) and perceives(fight, one, moment):
            yield from readying.offer(fight, READY, one.name, moment, use)


def perceives(fight: Fight, one: Combatant, moment: Moment) -> bool:
    """What goes on behind a wall counts only if the GM calls it."""
    if moment.what == "call" or not moment.who:
        return True
    return bool(fight.state.board.clear_line(one.space, fight[moment.who].space))


def use(fight: Fight, by: str, action: readying.Action[Combatant]) -> None:
    spend(fight, by, "reaction")
    action.perform(fight, by)


@SPELL
def concentrate(fight: Fight, name: str, damage: int) -> None:
    me = fight[name]
    if not (me.readied and isinstance(me.readied.action, Cast)):
        return
    if me.incapacitated:
        readying.lapse(fight, SPELL, name)
    elif damage:
        dc, total = max(LEAST_DC, damage // 2), fight.roll(D20, name, "save") + me.con_save
        result = "success" if total >= dc else "failure"
        fight.tell(SPELL, "concentration", result=result, by=name, total=total, defence=dc)
        if total < dc:
            readying.lapse(fight, SPELL, name)
