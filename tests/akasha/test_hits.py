import pytest

from rules import Unreadable
from rules.akasha import Damage, Melee
from rules.akasha.stock import foe, hero, start


@pytest.fixture
def fight():
    fight = start(hero("Mira", damage="d12"), foe("Thug"))
    for damage in (3, 11):
        fight.do("Mira", Melee("Thug"), [10, damage])
    return fight


def due(fight):
    return [hit.damage for hit in fight["Thug"].hits_due]


@pytest.mark.parametrize(("hit", "left"), [(1, [11]), (2, [3]), (0, [3, 11])])
def test_damage_settles_the_hit_that_it_names(fight, hit, left):
    fight.gm(Damage("Thug", 1, hit))
    assert (due(fight), fight["Thug"].hp) == (left, 29)


@pytest.mark.parametrize(("amount", "left"), [(11, [3]), (9, [11])])
def test_damage_that_names_none_settles_the_likeliest(fight, amount, left):
    fight.gm(Damage("Thug", amount))
    assert due(fight) == left


def test_a_hit_waits_through_any_number_of_turns_and_is_dealt_once(fight):
    for name in ["Mira", "Thug"] * 2:
        fight.end_turn(name)
    fight.gm(Damage("Thug", 3, hit=1))
    with pytest.raises(Unreadable, match="hit"):
        fight.gm(Damage("Thug", 3, hit=1))
    assert due(fight) == [11]
