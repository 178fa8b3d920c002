"""Taking a stance, such as dodging, and its running out."""

from dataclasses import replace

from rules.core.combatant import C
from rules.core.conditions import Condition, Lasts, Stance
from rules.core.fight import Fight


def take(fight: Fight[C], name: str, condition: Condition) -> None:
    me = fight[name]
    if (stance := Stance(condition, name)) not in me.stances:
        fight.put(replace(me, stances=(*me.stances, stance)))


def drop(fight: Fight[C], name: str, condition: Condition) -> None:
    me = fight[name]
    fight.put(replace(me, stances=tuple(one for one in me.stances if one.condition != condition)))


def run_out(fight: Fight[C], lasts: Lasts, source: str | None = None) -> None:
    """End the stances that last this long. With a `source`, only those that its turns time."""
    for bearer in fight.state.combatants.values():
        for one in bearer.stances:
            if one.condition.lasts == lasts and source in (None, one.source):
                drop(fight, bearer.name, one.condition)
