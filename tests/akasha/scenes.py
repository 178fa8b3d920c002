"""Set-ups that this game's tests share."""

from rules.akasha import Board
from rules.akasha.stock import foe, hero, start

STREET = Board(escape=("gate",), links=(("yard", "gate"), ("yard", "hall"), ("hall", "roof")))


def duel(thug="yard", rulings=None, **mira):
    rulings = {f"akasha.{id}": option for id, option in (rulings or {}).items()}
    return start(hero("Mira", **mira), foe("Thug", thug), board=STREET, rulings=rulings)


def marks(fight):
    return {mark.name: dict(mark.facts) for mark in fight["Mira"].marks()}


def why(fight, command, by="Mira"):
    refused = fight.why_not(by, command)
    return refused and f"{refused.rule.removeprefix('akasha.')}: {refused.reason}"
