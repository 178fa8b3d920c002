"""Akasha: charging."""

import pytest

from rules.akasha import Board, Charge
from rules.akasha.stock import foe, fudge, hero, start
from tests.asking import offers


@pytest.mark.parametrize(
    ("dice", "hit", "countered"),
    [
        ((8, 8), True, False),
        ((8, 7, *fudge(1, 0)), True, False),
        ((6, 6, *fudge(0, 0)), False, False),
        ((3, 3), False, False),
        ((2, 3), False, True),
    ],
)
def test_a_charge_always_arrives_and_starts_no_flight(dice, hit, countered):
    fight = start(hero("Mira"), foe("Thug", "gate"), board=Board(escape=("gate",)))
    fight.do("Mira", Charge("Thug"), dice)
    assert (fight["Mira"].zone, fight["Mira"].fleeing, fight.attacks[0]["hit"]) == ("gate", 0, hit)
    assert offers(fight) == [("Thug", "counter")] * countered


def test_with_no_lockout_a_charge_into_an_escape_zone_starts_a_flight():
    setup = dict(board=Board(escape=["yard"]), rulings={"akasha.lockout.scope": "off"})
    fight = start(hero("Mira", "gate"), foe("Thug"), **setup)
    fight.do("Mira", Charge("Thug"), dice=[3, 4, 4])
    assert fight["Mira"].fleeing == 3
