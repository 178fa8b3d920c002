"""Stock combatants for the book's examples. Not part of the public API."""

from functools import partial
from typing import Any

from rules.core.file.fields import Square
from rules.d20.figure import MONSTER, STOCK
from rules.dnd5e import Apply, Combatant, Effect, Encounter
from rules.dnd5e.conditions.declared import Applied
from rules.dnd5e.events import Tested


def hero(name: str, at: Square, **numbers: Any) -> Combatant:
    """30 hit points, AC 15, speed 30, +5 to hit and 5 damage, unless told otherwise."""
    numbers.setdefault("speed", 30)
    return Combatant(name, at=at, **STOCK | numbers)


def monster(name: str, at: Square, **numbers: Any) -> Combatant:
    return hero(name, at, **MONSTER | numbers)


def afflict(fight: Encounter, name: str, condition: Applied, **more: Any) -> None:
    fight.gm(Apply(name, Effect(condition, condition=condition, **more)))


def tested(fight: Encounter) -> list[tuple[int, int, str]]:
    """The total, the DC and the result of each save and check."""
    rolls = (one for one in fight.events if isinstance(one, Tested))
    return [(one.total, one.defence, one.result) for one in rolls]


start = Encounter.begun
start_2024 = partial(start, rulings={"dnd5e.edition": "2024"})
