"""4e: dying and death saves."""

import pytest

from rules.dnd4e import Begin, Damage, EndFight, Heal, PassTime, ShortRest
from tests.asking import told
from tests.dnd4e.scenes import solo


@pytest.mark.parametrize(("hp", "status"), [(1, "up"), (0, "dying"), (-14, "dying"), (-15, "dead")])
def test_death_comes_at_minus_half_rounded_down(hp, status):
    fight = solo(hp=31)
    fight.gm(Damage("Ana", 31 - hp))
    assert fight["Ana"].status == status


@pytest.mark.parametrize(
    ("face", "surges", "result", "hp"),
    [
        (10, 1, "no-change", -3),
        (19, 1, "no-change", -3),
        (20, 0, "no-change", -3),
        (20, 1, "recovery", 7),
    ],
)
def test_only_a_twenty_with_a_surge_brings_you_round(face, surges, result, hp):
    fight = solo(hp=-3, max_hp=31, surges=surges)
    fight.end_turn("Ana", [face])
    assert told(fight, "death-save") == [dict(result=result, by="Ana", face=face, count=0)]
    assert fight["Ana"].hp == hp


@pytest.mark.parametrize(("rest", "status"), [(PassTime(1), "dead"), (ShortRest(), "dying")])
def test_only_a_rest_clears_failed_death_saves(rest, status):
    fight = solo(hp=0, max_hp=30)
    fight.end_turn("Ana", [9])
    fight.end_turn("Ana", [9])
    for command in (Heal("Ana", 5), EndFight(), rest, Begin(), Damage("Ana", 5)):
        fight.gm(command)
    fight.end_turn("Ana", [9])
    assert fight["Ana"].status == status
