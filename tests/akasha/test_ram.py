"""Akasha: ramming."""

import pytest

from rules.akasha import Ability, Melee, Ram, SpecialAttack
from rules.akasha.stock import foe, hero, start
from tests.akasha.scenes import blows, duel, next_round, states, why
from tests.asking import told


def ramming():
    fight = duel(thug="hall", driving=True, hidden=True)
    fight.do("Mira", Ram("hall"))
    fight.end_turn("Mira")
    fight.end_turn("Thug")
    return fight


def test_a_ram_moves_once_a_turn_and_ends_in_an_idle_one():
    fight = duel(driving=True)
    fight.do("Mira", Ram("hall"))
    assert why(fight, Ram("roof")) == "ram: one-step"
    next_round(fight)
    assert states(fight) == {"ramming": {"turns": 1}}
    next_round(fight)
    assert (states(fight), told(fight, "ram-ends")) == ({}, [{"who": "Mira"}])


@pytest.mark.parametrize(
    ("waits", "face", "blow"),
    [(True, 10, ("hit", 5, 2)), (True, 3, ("miss", 0, 0)), (False, 10, ("hit", 3, 0))],
)
def test_a_ram_adds_its_turns_only_to_a_hit_on_a_later_turn(waits, face, blow):
    fight = start(hero("Mira", driving=True), foe("Thug", "roof"))
    fight.do("Mira", Ram("hall"))
    for name in fight.order:
        fight.end_turn(name)
    fight.do("Mira", Ram("roof"))
    for name in fight.order * waits:
        fight.end_turn(name)
    fight.do("Mira", Melee("Thug"), [face])
    assert (blows(fight), fight["Mira"].ramming) == ([blow], 0)
    assert told(fight, "vehicle-damage") == [{"by": "Mira", "amount": 2}] * bool(blow[2])


def test_even_a_miss_breaks_a_ram_and_a_counterattack_gains_nothing_from_one():
    for command, face, expected in (
        (Melee("Mira"), 3, ("miss", 0, 0)),
        (Ability(), 1, ("hit", 3, 0)),
    ):
        fight = start(hero("Mira", "hall", driving=True), foe("Thug"))
        fight.do("Mira", Ram("yard"))
        fight.end_turn("Mira")
        fight.do("Thug", command, [face])
        if fight.offers:
            fight.accept("Thug", "careless")
            fight.accept("Mira", dice=[10])
        assert (blows(fight), fight["Mira"].ramming) == ([expected], 0)


def test_a_special_attack_breaks_a_ram():
    fight = ramming()
    fight.gm(SpecialAttack("Mira", "dazzled", 1))
    assert "ramming" not in states(fight)


@pytest.mark.parametrize("countered", [True, False])
def test_a_counter_before_the_blow_breaks_a_ram(countered):
    fight = ramming()
    fight.do("Mira", Melee("Thug", ambush=True), [1, 10])
    fight.accept("Thug", dice=[3]) if countered else fight.decline("Thug")
    assert fight.attacks[-1]["piercing"] == (0 if countered else 1)
    assert (len(told(fight, "ram-ends")), fight["Mira"].ramming) == (countered, 0)


@pytest.mark.parametrize(("by", "target"), [("Mira", "Thug"), ("Thug", "Mira")])
def test_the_attack_is_told_before_the_break_that_it_causes(by, target):
    fight = duel(thug="hall", driving=True)
    fight.do("Mira", Ram("hall"))
    if by == "Thug":
        fight.end_turn("Mira")
    fight.do(by, Melee(target), [4])
    assert [event.type for event in fight.events[-3:]] == ["roll", "attack", "ram-ends"]
