"""Akasha: counterattacks."""

import pytest

from rules.akasha import Ability, Board, Damage, Meditate, Melee, Move, SwitchWeapon
from rules.akasha.stock import duel, foe, hero, start
from tests.akasha.scenes import blows
from tests.asking import offers, told


def test_a_counterattack_is_free_and_can_itself_be_countered():
    fight = duel(Melee("Thug"), 2)
    fight.accept("Thug", dice=[1])
    fight.accept("Mira", dice=[10, 1, 1])
    assert blows(fight) == [("miss", 0, 0), ("miss", 0, 0), ("hit", 5, 0)]
    assert told(fight, "counter") == [{"by": "Thug"}, {"by": "Mira"}]
    assert (fight["Mira"].ap_left, fight["Thug"].ap_left) == (26, 30)


@pytest.mark.parametrize(
    ("command", "dice"), [(SwitchWeapon(), []), (Meditate(), None), (Move("gate"), [4])]
)
def test_some_stances_rule_out_a_counterattack(command, dice):
    fight = start(
        foe("Thug", "gate" if dice else "yard", meditation_die=4),
        hero("Mira", "gate" if dice else "yard"),
        board=Board(escape=("gate",)),
        rulings={"akasha.flee.fighting": "forbidden"},
    )
    fight.do("Thug", command, dice)
    if fight.turn == "Thug":
        fight.end_turn("Thug")
    fight.do("Mira", Melee("Thug"), [1])
    assert offers(fight) == []


def test_a_counterattack_is_lost_if_the_gm_fells_its_owner():
    fight = duel(Melee("Thug"), 1)
    fight.gm(Damage("Thug", 30))
    assert offers(fight) == []


@pytest.mark.parametrize(
    ("zone", "ranged", "offered"),
    [("hall", True, True), ("hall", False, False), ("moon", True, False)],
)
def test_carelessness_invites_the_nearest_enemy_who_is_up(zone, ranged, offered):
    fight = start(
        hero("Mira"),
        hero("Friend"),
        foe("Down", hp=0, max_hp=9),
        *([foe("Far", "roof", ranged=True)] if zone == "hall" else []),
        foe("Thug", zone, ranged=ranged),
        board=Board(links=(("yard", "hall"), ("hall", "roof"))),
    )
    fight.do("Mira", Ability(), [5])
    fight.accept("Mira", "careless")
    assert offers(fight) == [("Thug", "counter")] * offered


def test_of_the_nearest_enemies_one_who_can_counter_does():
    fight = start(hero("Mira"), foe("Brute", "hall"), foe("Gunner", "hall", ranged=True))
    fight.do("Mira", Ability(), [1])
    fight.accept("Mira", "careless")
    assert offers(fight) == [("Gunner", "counter")]
