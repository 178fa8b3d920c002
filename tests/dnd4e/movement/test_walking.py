"""4e: walking and shifting."""

from rules.dnd4e import Board, Move, Shift
from tests.dnd4e.scenes import duel, east, why


def test_a_shift_cannot_pay_for_difficult_terrain_and_a_walk_pays_one_more():
    fight = duel(orc=(9, 9), board=Board(difficult=((1, 0),)))
    assert why(fight, Shift(east(1))) == why(fight, Move(east(6))) == "movement: too-far"
    assert why(fight, Move(east(5))) is None
