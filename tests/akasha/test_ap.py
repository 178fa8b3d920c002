"""Akasha: AP, repeats, the lockout and catching breath."""

import pytest

from rules.akasha import (
    CatchBreath,
    Damage,
    Defend,
    Flee,
    Free,
    Hide,
    Meditate,
    Melee,
    Move,
    Rest,
    Sneak,
    SwitchWeapon,
    Throw,
    Use,
)
from rules.akasha.stock import fudge, hero, start
from tests.akasha.scenes import duel, next_round, why
from tests.asking import told


def test_only_repeats_of_the_same_action_in_the_same_turn_cost_more():
    fight = duel(ap=40)
    for command in (Melee("Thug"), Use(), Use("rope"), Move("yard"), Move("yard"), Melee("Thug")):
        fight.do("Mira", command, [3])
    assert fight["Mira"].budget() == {"ap": 12}
    next_round(fight)
    fight.do("Mira", Melee("Thug"), [3])
    paid = [(one.rule, one["amount"], one["left"]) for one in fight.events if one.type == "pays"]
    assert [amount for _, amount, _ in paid] == [4, 2, 2, 6, 6, 8, 4]
    assert paid[-2:] == [("akasha.repeat", 8, 12), ("akasha.ap", 4, 36)]
    assert told(fight, "refills") == [{"who": "Mira", "amount": 40}]
    assert told(fight, "uses") == [{"by": "Mira"}]
    assert told(fight, "uses-named") == [{"by": "Mira", "text": "rope"}]


def test_a_repeated_ambush_costs_double():
    fight = duel(hidden=True, ap=30)
    for _ in range(2):
        fight.do("Mira", Melee("Thug", ambush=True), [13, 3])
        fight.gm(Hide("Mira"))
    assert [paid["amount"] for paid in told(fight, "pays")] == [4, 2, 8, 4]


@pytest.mark.parametrize(
    "special", [Defend(), Flee(), SwitchWeapon(), Sneak("Thug", "far"), Meditate()]
)
@pytest.mark.parametrize(("scope", "first"), [("attacks", Throw("Thug", 0)), ("any", Use())])
def test_the_lockout_closes_each_special_action_for_one_turn(special, scope, first):
    fight = duel(rulings={"lockout.scope": scope}, zone="gate", meditation_die=4)
    fight.do("Mira", first, [3])
    fight.gm(Hide("Mira"))
    assert why(fight, special) == "lockout: locked-out"
    next_round(fight)
    fight.do("Mira", Defend())
    assert why(fight, special) is None


def test_with_no_ap_even_an_ambush_is_free():
    fight = duel(rulings={"ap.recovery": "off"}, ap=0, hidden=True)
    fight.do("Mira", Melee("Thug", ambush=True), [6, 3])
    assert (told(fight, "pays"), fight["Mira"].budget()) == ([], {"ap": 0})


def test_catching_breath_takes_a_whole_turn_and_the_gms_rest_takes_none():
    fight = duel(rulings={"ap.recovery": "rest"})
    fight.do("Mira", Defend())
    assert why(fight, CatchBreath()) == "ap: needs-whole-turn"
    next_round(fight)
    fight.do("Mira", Free("Phew"))
    assert fight["Mira"].ap_left == 22
    fight.do("Mira", CatchBreath())
    fight.do("Thug", Use())
    fight.gm(Rest())
    assert (fight["Mira"].ap_left, fight["Thug"].ap_left, told(fight, "rests")) == (30, 30, [{}])
    assert told(fight, "narrative") == [{"by": "Mira", "text": "Phew"}]
    assert told(fight, "catches-breath") == [{"by": "Mira"}]


def test_an_extra_action_is_free_is_no_repeat_and_is_not_wasted_on_a_free_action():
    fight = duel(thug="gate", zone="gate")
    fight.do("Mira", Melee("Thug"), [7, *fudge(-6, 6)])
    fight.accept("Mira", "arm")
    fight.end_turn("Mira")
    fight.do("Thug", Flee(), [4])
    assert fight["Thug"].budget() == {"ap": 30, "extra-actions": 1}
    for _ in range(2):
        fight.do("Thug", Melee("Mira"), [3])
    assert fight["Thug"].budget() == {"ap": 26}
    assert told(fight, "uses-extra-action") == [{"by": "Thug"}]


def test_an_extra_action_leaves_no_whole_turn_for_catching_breath():
    fight = duel(rulings={"melee.fumble": "natural"})
    fight.do("Mira", Melee("Thug"), [1])
    fight.decline("Thug")
    fight.end_turn("Mira")
    fight.do("Thug", Defend())
    assert why(fight, CatchBreath(), "Thug") == "ap: needs-whole-turn"


def test_the_dying_take_no_narrative_action():
    fight = start(hero("Mira"))
    fight.gm(Damage("Mira", 30))
    assert fight.why_not("Mira", Free("shout")).reason == "cannot-act"
