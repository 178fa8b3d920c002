"""Set-ups that this game's tests share."""

from rules.dnd4e import Apply, Effect, Move, Power
from rules.dnd4e.stock import hero, monster, start

AWAY = Move(((-1, 0), (-2, 0)))
BOW = Power("bow", "ranged", range=9)


def duel(orc=(1, 0), board=None, rulings=None, **ana):
    return start(hero("Ana", (0, 0), **ana), monster("Orc", orc), board=board, rulings=rulings)


def afflict(fight, name, condition, **more):
    fight.gm(Apply(name, Effect(condition, condition=condition, **more)))


def why(fight, command, by="Ana"):
    refused = fight.why_not(by, command)
    return refused and f"{refused.rule.removeprefix('dnd4e.')}: {refused.reason}"


def east(squares):
    return tuple((x, 0) for x in range(1, squares + 1))


def trio(ana=None, orc=None, rulings=None):
    return start(
        hero("Ana", (0, 0), **ana or {}),
        monster("Orc", (1, 0), **orc or {}),
        hero("Bo", (5, 5)),
        rulings=rulings,
    )


def end_turns(fight, *names):
    for name in names:
        fight.end_turn(name)


def solo(*held, rulings=None, **numbers):
    fight = start(hero("Ana", (0, 0), **numbers), rulings=rulings)
    for effect in held:
        fight.gm(Apply("Ana", effect))
    return fight
