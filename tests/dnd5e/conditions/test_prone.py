"""5e: crawling and standing up."""

import pytest

from rules.dnd5e import Board, DropProne, Stand
from tests.asking import told
from tests.dnd5e.scenes import duel, east, why


@pytest.mark.parametrize(("squares", "expected"), [(3, None), (4, "movement: too-far")])
def test_standing_up_needs_half_your_speed(squares, expected):
    fight = duel(orc=(9, 9))
    fight.do("Ana", east(squares))
    fight.do("Ana", DropProne())
    assert why(fight, Stand()) == expected
    if not expected:
        fight.do("Ana", Stand())
        assert (fight["Ana"].budget()["feet"], fight["Ana"].effects) == (0, ())
        assert told(fight, "drops-prone") == told(fight, "stands") == [{"by": "Ana"}]


def test_crawling_through_rubble_costs_fifteen_feet_a_square():
    fight = duel(orc=(9, 9), board=Board(difficult=((1, 0),)))
    fight.do("Ana", DropProne())
    fight.do("Ana", east(1))
    assert fight["Ana"].budget()["feet"] == 15
