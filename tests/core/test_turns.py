"""The turn order."""

from rules.dnd4e import Reorder
from rules.dnd4e.stock import hero, monster, start


def test_moving_the_one_who_acts_skips_nobody():
    fight = start(hero("A", (0, 0)), hero("B", (0, 1)), monster("Orc", (2, 0)))
    fight.gm(Reorder("A"))
    fight.end_turn("A")
    assert (fight.round, fight.turn, fight.order) == (1, "B", ["B", "Orc", "A"])
