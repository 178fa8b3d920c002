"""4e: action points and milestones."""

import pytest

from rules.dnd4e import ActionPoint, Begin, EndFight, ExtendedRest
from rules.dnd4e.stock import hero, monster, start
from tests.asking import told
from tests.dnd4e.scenes import duel, why


@pytest.mark.parametrize(
    ("numbers", "now", "next_round"),
    [
        (dict(action_points=1), "no-action-point", "action-point: no-action-point"),
        (dict(action_points=2), "point-this-encounter", "action-point: point-this-encounter"),
        (dict(action_points=2, monster=True), "point-this-round", None),
    ],
)
def test_only_a_monster_spends_a_second_action_point(numbers, now, next_round):
    fight = duel(**numbers)
    fight.do("Ana", ActionPoint())
    assert why(fight, ActionPoint()) == f"action-point: {now}"
    fight.end_turn("Ana")
    fight.end_turn("Orc")
    assert why(fight, ActionPoint()) == next_round


def test_milestones_are_for_adventurers_and_an_extended_rest_restarts_the_count():
    fight = start(hero("Ana", (0, 0)), monster("Orc", (1, 0), action_points=2))
    points = []
    for number in range(1, 6):
        fight.gm(EndFight())
        if number == 3:
            fight.gm(ExtendedRest())
        points.append(fight["Ana"].action_points)
        fight.gm(Begin())
    assert (points, fight["Orc"].action_points) == ([1, 2, 1, 1, 2], 2)
    assert told(fight, "milestone") == [{"who": "Ana"}] * 2
