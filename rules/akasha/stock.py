"""Stock combatants for the book's examples. Not part of the public API."""

from typing import Any

from rules.akasha import Combatant, Encounter
from rules.akasha.opposed import FUDGE_DICE
from rules.core.command import Command


def hero(name: str, zone: str = "yard", **numbers: Any) -> Combatant:
    """30 hit points, 30 AP, attack power 5, armour 2 and 3 damage, unless told otherwise."""
    stock: dict[str, Any] = dict(side="party", hp=30, ap=30, attack_power=5, armour=2, damage="3")
    return Combatant(name, zone=zone, **stock | numbers)


def foe(name: str, zone: str = "yard", **numbers: Any) -> Combatant:
    return hero(name, zone, **{"side": "foes"} | numbers)


def fudge(*totals: int) -> list[int]:
    """The faces of an opposed roll's Fudge dice, for each of these totals."""
    return [(1 if n > 0 else -1) * (die < abs(n)) for n in totals for die in range(FUDGE_DICE)]


start = Encounter.begun


def duel(command: Command[Any], *dice: int, choose: str = "", **mira: Any) -> Encounter:
    """A fresh fight in which Mira takes one action against Thug, and makes any choice."""
    fight = start(hero("Mira", **mira), foe("Thug"))
    fight.do("Mira", command, dice)
    if choose:
        fight.accept("Mira", choose)
    return fight


def rolled(fight: Encounter) -> list[str]:
    """The result of each roll on a table."""
    return [event["band"].name.partition(".")[2] for event in fight.events if event.type == "roll"]
