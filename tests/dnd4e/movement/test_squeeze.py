from rules.dnd4e import Board, EndFight, Move, Squeeze, StopSqueezing
from tests.dnd4e.scenes import duel, why

DOOR = Board(walls=[(2, -1), (2, 1)])


def test_there_is_no_room_to_stop_in_a_doorway():
    fight = duel((9, 9), DOOR, size=2)
    fight.do("Ana", Squeeze([(1, 0), (2, 0)]))
    assert why(fight, StopSqueezing()) == "squeeze: no-room"
    assert why(fight, Move([(3, 0), (4, 0), (5, 0), (6, 0)])) == "movement: too-far"
    fight.do("Ana", Move([(3, 0)]))
    fight.do("Ana", StopSqueezing())
    assert fight["Ana"].size == 2


def test_the_full_size_is_back_after_the_fight():
    fight = duel((9, 9), size=2)
    fight.do("Ana", Squeeze([(1, 0)]))
    fight.gm(EndFight())
    assert fight["Ana"].size == 2
