"""Akasha: attacking from hiding."""

import pytest

from rules.akasha import Charge, Damage, Melee, Remove, stock
from tests.akasha.scenes import blows, duel, injuries
from tests.asking import offers, told

AMBUSH = Melee("Thug", ambush=True)


@pytest.mark.parametrize(("face", "piercing"), [(18, 2), (16, 2), (15, 0), (6, 0)])
def test_an_ambush_pierces_with_half_the_attack_power(face, piercing):
    assert blows(stock.duel(AMBUSH, face, 10, hidden=True)) == [("hit", 3, piercing)]


def test_no_more_pierces_than_is_dealt_and_a_miss_deals_nothing():
    assert blows(stock.duel(AMBUSH, 16, 10, hidden=True, attack_power=20)) == [("hit", 3, 3)]
    assert blows(stock.duel(AMBUSH, 19, 3, choose="critical", hidden=True)) == [("miss", 0, 0)]


@pytest.mark.parametrize("gain", ["critical", "confusion", "grave-injury"])
def test_a_stunning_ambush_gains_only_what_was_chosen(gain):
    fight = stock.duel(AMBUSH, 19, 10, hidden=True)
    fight.accept("Mira", gain, dice=[3])  # the attack still rolls its own step's 10
    if fight.offers:
        fight.accept("Mira", "leg")
    assert blows(fight) == [("critical" if gain == "critical" else "hit", 3, 2)]
    assert fight["Thug"].has("confused") == (gain == "confusion")
    assert told(fight, "confuses") == [{"target": "Thug"}] * (gain == "confusion")
    assert injuries(fight["Thug"]) == ({"leg": "serious-injury"} if gain == "grave-injury" else {})


@pytest.mark.parametrize("command", [Damage("Mira", 30), Remove("Thug")])
def test_a_noticed_ambush_is_lost_if_either_side_is_out_after_the_pause(command):
    fight = stock.duel(AMBUSH, 5, 10, hidden=True)
    fight.gm(command)
    if fight.offers:
        fight.decline("Thug")
    assert (blows(fight), told(fight, "attack-lost")) == ([], [{"by": "Mira", "target": "Thug"}])


def test_a_noticed_charge_is_countered_in_melee():
    fight = duel(thug="hall", hidden=True)
    fight.do("Mira", Charge("Thug", ambush=True), [1, 3, 3])
    assert (fight["Mira"].zone, offers(fight), fight.attacks) == ("hall", [("Thug", "counter")], [])
