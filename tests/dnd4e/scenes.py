"""Set-ups that this game's tests share."""

from rules.dnd4e import Apply, Effect
from rules.dnd4e.stock import hero, monster, start


def duel(orc=(1, 0), board=None, rulings=None, **ana):
    return start(hero("Ana", (0, 0), **ana), monster("Orc", orc), board=board, rulings=rulings)


def afflict(fight, name, condition, **more):
    fight.gm(Apply(name, Effect(condition, condition=condition, **more)))


def why(fight, command, by="Ana"):
    refused = fight.why_not(by, command)
    return refused and f"{refused.rule.removeprefix('dnd4e.')}: {refused.reason}"
