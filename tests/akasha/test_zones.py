import pytest

from rules import Unreadable
from rules.akasha import Add, Board, Move, Place, Ram, SetBoard, Sneak
from rules.akasha.stock import foe, hero, start


def test_a_board_that_lists_its_zones_has_no_others():
    fight = start(hero("Mira", driving=True, hidden=True), foe("Thug"), board=Board(zones=["yard", "gate"]))  # fmt: skip
    for command in (Move("gaet"), Ram("gaet"), Sneak("Thug", "far", "gaet")):
        with pytest.raises(Unreadable, match="suggestion='gate'"):
            fight.do("Mira", command)
    for command in (Place("Mira", "gaet"), Add(foe("Rat", "gaet")), SetBoard(Board(zones=["gate"]))):  # fmt: skip
        with pytest.raises(Unreadable):
            fight.gm(command)
    with pytest.raises(Unreadable, match="escape"):
        Board(escape=["gaet"], zones=["gate"])
    fight.do("Mira", Move("Gate"))
    assert fight["Mira"].zone == "gate"
