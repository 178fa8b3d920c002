"""A move that is cut short."""

import pytest

from rules.dnd4e import Damage, Move, Place
from rules.dnd4e.stock import hero, monster, start
from tests.asking import told
from tests.dnd4e.scenes import afflict, duel


@pytest.mark.parametrize(("taken", "end"), [(False, (0, 0)), (True, (2, 0))])
def test_a_mover_stopped_on_an_ally_is_told_where_it_ends_up(taken, end):
    fight = start(
        hero("Ana", (0, 0)), hero("Bran", (1, 0)), monster("Orc", (2, 1)), hero("Cat", (9, 9))
    )
    fight.do("Ana", Move([(1, 0), (2, 0)]))
    if taken:
        fight.gm(Place("Cat", (0, 0)))
    afflict(fight, "Ana", "immobilized")
    fight.decline("Orc")
    assert (fight["Ana"].at, told(fight, "falls-back")) == (end, [{"by": "Ana", "square": end}])


def test_a_mover_dropped_in_an_ally_s_square_falls_back():
    fight = start(hero("A", (0, 0), hp=5, max_hp=30), hero("B", (1, 0)), monster("Orc", (2, 1)))
    fight.do("A", Move([(1, 0), (2, 0)]))
    fight.accept("Orc", dice=[15])
    assert (fight["A"].status, fight["A"].at) == ("dying", (0, 0))


def test_nothing_more_is_told_of_a_mover_who_dies():
    fight = duel()
    fight.end_turn("Ana")
    fight.do("Orc", Move([(2, 0)]))
    fight.gm(Damage("Orc", 25))
    fight.accept("Ana", dice=[10])
    assert (fight["Orc"].status, told(fight, "move-stops")) == ("dead", [])
