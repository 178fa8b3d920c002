"""Set-ups that this game's tests share."""

from rules.dnd5e import Apply, Effect
from rules.dnd5e.stock import hero, monster, start


def duel(orc=(1, 0), board=None, rulings=None, **ana):
    return start(hero("Ana", (0, 0), **ana), monster("Orc", orc), board=board, rulings=rulings)


def afflict(fight, name, condition):
    fight.gm(Apply(name, Effect(condition, condition=condition)))


def marks(one):
    return [mark.name for mark in one.marks()]


def why(fight, command, by="Ana"):
    refused = fight.why_not(by, command)
    return refused and f"{refused.rule.removeprefix('dnd5e.')}: {refused.reason}"
