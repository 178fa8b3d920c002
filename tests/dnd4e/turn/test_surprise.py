"""4e: the surprise round."""

from rules.dnd4e import ActionPoint, Begin, EndFight, Free, Minor, Move
from rules.dnd4e.stock import hero, monster, start
from tests.asking import told
from tests.dnd4e.scenes import why


def test_the_surprise_round_limits_both_sides_and_then_wears_off():
    fight = start(monster("Orc", (1, 0), perception=2), hero("Ana", (0, 0), stealth=12))
    assert (fight.round, fight.turn) == (0, "Ana")
    assert told(fight, "surprise-round") == [{"names": ("Orc",)}]
    assert told(fight, "sits-out") == [{"who": "Orc"}]
    assert [mark.name for mark in fight["Orc"].states()] == ["surprised"]
    assert why(fight, Free("Eh?"), "Orc") == "surprise: surprised"
    assert why(fight, ActionPoint()) == "surprise: no-point-in-surprise"
    fight.do("Ana", Move(((-1, 0),)))
    assert why(fight, Minor()) == "surprise: one-action"
    fight.end_turn("Ana")
    assert (fight.round, list(fight["Orc"].states()), fight["Ana"].stealth) == (1, [], None)
    fight.end_turn("Orc")
    assert why(fight, ActionPoint()) is None


def test_passive_perception_one_above_the_stealth_check_notices():
    assert start(monster("Orc", (1, 0), perception=3), hero("Ana", (0, 0), stealth=12)).round == 1


def test_surprise_does_not_outlast_a_fight_that_ends_in_the_surprise_round():
    fight = start(hero("Ana", (0, 0), stealth=20), monster("Orc", (1, 0)))
    fight.gm(EndFight())
    fight.gm(Begin())
    assert fight.round == 1
