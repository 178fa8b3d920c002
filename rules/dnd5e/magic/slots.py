"""Paying for a spell, and how many one turn can hold."""

from dataclasses import replace

from rules.core.rule import Rule
from rules.dnd5e import events
from rules.dnd5e.combatant import Casting, Combatant, Fight
from rules.dnd5e.edition import EDITION
from rules.dnd5e.turn.actions import TURN

LIMIT = Rule("dnd5e.cast.limit")


@TURN
def check_slot(me: Combatant) -> None:
    TURN.require(me.slots_spent < me.slots, "no-slot", who=me.name)


def check(fight: Fight, by: str, casting: Casting) -> None:
    if not casting.cantrip:
        check_slot(fight[by])
    castings = [*fight[by].castings, casting]
    if fight.reads(EDITION) == "2024":
        LIMIT.require(sum(not one.cantrip for one in castings) <= 1, "one-slot")
    elif any(one.cost == "bonus-action" for one in castings):
        others = {one for one in castings if one.cost != "bonus-action"}
        LIMIT.require(others <= {Casting("action", cantrip=True)}, "only-a-cantrip")


def spend(fight: Fight, by: str, casting: Casting) -> None:
    me, slot = fight[by], not casting.cantrip
    fight.put(replace(me, slots_spent=me.slots_spent + slot, castings=(*me.castings, casting)))
    if slot:
        fight.tell(fight.rule("cast"), events.SpendsSlot(by=by))


def new_turn(fight: Fight) -> None:
    for one in fight.state.combatants.values():
        if one.castings:
            fight.put(replace(one, castings=()))
