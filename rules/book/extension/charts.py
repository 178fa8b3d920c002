"""The rows of the tables that are drawn from the code."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from typing import Any

from rules import akasha
from rules.akasha import ap, chances
from rules.book.extension.entries import Text, result_term
from rules.core.rule import RULES, Rule

REPEATS = 3  # uses in one turn that the cost table shows


@dataclass(frozen=True)
class Row:
    rolls: str
    result: str
    words: Text
    chance: Fraction


@cache
def odds(id: str) -> akasha.Odds:
    return akasha.odds(id)


def results(id: str, words: dict[str, Text]) -> list[Row]:
    bands = odds(id).bands
    if unknown := set(words) - {band.result for band in bands}:
        raise ValueError(f"the table of {id} has no result {', '.join(sorted(unknown))}")
    return [
        Row(str(band), result_term(id, band.result), words.get(band.result, Text()), chance)
        for band, chance in bands.items()
    ]


def success(key: str) -> Fraction:
    """`key` is a rule's id and any options, as in `akasha.ritual faith=3`."""
    id, *given = key.split()
    pairs = (option.split("=") for option in given)
    options: dict[str, Any] = {name: int(one) if one.isdigit() else one for name, one in pairs}
    return akasha.odds(id, **options).success


def costs() -> list[tuple[Rule, list[int]]]:
    """What each action costs on its first use in a turn, and on the next ones."""
    commands: tuple[type, ...] = akasha.Encounter.game.commands
    actions = (one for one in commands if issubclass(one, ap.Action))
    return [
        (one.rule, [ap.repeat_cost(cost, 0 if one.repeats_freely else n) for n in range(REPEATS)])
        for one in actions
        if (cost := one.rule.cost) and not one.once
    ]


def value(ids: list[str]) -> list[tuple[Rule, Fraction, Fraction]]:
    """Each attack's chance to hit, and the AP that one hit costs on average, best first."""
    rows = [
        (RULES[id], odds(id).success, (RULES[id].cost or 0) / chances.hits_with_bursts(RULES[id]))
        for id in ids
    ]
    return sorted(rows, key=lambda row: row[2])
