"""Akasha: defending and switching weapons."""

import pytest

from rules.akasha import Defend, Shoot, SwitchWeapon
from tests.akasha.scenes import duel, next_round, states
from tests.asking import told


@pytest.mark.parametrize(("rounding", "armour"), [("down", 4), ("up", 5)])
def test_defending_lasts_until_the_next_turn(rounding, armour):
    fight = duel(rulings={"rounding": rounding}, armour=3)
    fight.do("Mira", Defend())
    fight.end_turn("Mira")
    assert told(fight, "defends") == [{"by": "Mira", "amount": armour}]
    assert states(fight) == {"defending": {}}
    fight.end_turn("Thug")
    assert states(fight) == {}


def test_a_new_weapon_is_loaded_and_keeps_the_numbers_left_out():
    fight = duel(rulings={"reload.required": "yes"}, ranged=True)
    fight.do("Mira", Shoot("Thug"), [2])
    next_round(fight)
    fight.do("Mira", SwitchWeapon(damage="9"))
    mira = fight["Mira"]
    assert (mira.damage, mira.attack_power, mira.ranged) == ("9", 5, False)
    assert (states(fight), told(fight, "switches")) == ({"switched": {}}, [{"by": "Mira"}])
    fight.end_turn("Thug")
    assert states(fight) == {}
