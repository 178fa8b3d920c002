"""Getting out by an escape zone."""

from dataclasses import replace

from rules.akasha import ap, events
from rules.akasha.combatant import Fight
from rules.core import health
from rules.core.dice import Dice
from rules.core.rule import Rule

ROUNDS = Dice.parse("d4")

FLEE = Rule("akasha.flee", str(ROUNDS), cost=0)


@FLEE
def start(fight: Fight, name: str) -> None:
    fight.put(replace(fight[name], fleeing=fight.roll(ROUNDS, name, "flee")))
    fight.tell(FLEE, events.Flight(by=name, rounds=fight[name].fleeing))


@FLEE
def follow_zone(fight: Fight, name: str, *, may_start: bool) -> None:
    me = fight[name]
    if me.zone not in fight.state.board.escape:
        if me.fleeing:
            fight.put(replace(fight[name], fleeing=0))
            fight.tell(FLEE, events.FlightEnds(by=name))
    elif may_start and not me.fleeing:
        if me.attacked and ap.locked_out(fight, me):
            fight.tell(fight.rule("lockout"), events.NoFlight(who=name))
        else:
            start(fight, name)


@FLEE
def count_down(fight: Fight, name: str) -> None:
    if fight[name].fleeing and fight[name].status == "up":
        fight.put(replace(fight[name], fleeing=fight[name].fleeing - 1))
        if not fight[name].fleeing:
            health.set_status(fight, FLEE, name, "fled")


class Flee(ap.Action):
    """Start a flight from the escape zone that you are already in."""

    rule = FLEE
    special = True

    def check(self, fight: Fight, by: str) -> None:
        FLEE.require(fight[by].zone in fight.state.board.escape, "no-escape-zone", who=by)
        FLEE.require(not fight[by].fleeing, "already-fleeing", who=by)

    def perform(self, fight: Fight, by: str) -> None:
        start(fight, by)
