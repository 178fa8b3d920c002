"""Akasha: resisting a special attack."""

import pytest

from rules.akasha import Ability, Apply, Damage, Defend, Effect, SpecialAttack
from tests.akasha.scenes import duel
from tests.asking import told


@pytest.mark.parametrize(
    ("face", "hp", "rounds"),
    [(20, 30, []), (17, 26, []), (13, 26, [1]), (6, 26, [3]), (5, 26, [6])],
)
def test_resisting_sets_the_damage_and_the_length_of_that_attack_alone(face, hp, rounds):
    fight = duel()
    fight.gm(SpecialAttack("Mira", "poison", 3, 4))
    assert told(fight, "special-attack") == [{"target": "Mira", "effect": "poison"}]
    fight.accept("Mira", dice=[face])
    fight.gm(SpecialAttack("Mira", "curse", 2))
    fight.decline("Mira")
    assert (fight["Mira"].hp, [one.rounds for one in fight["Mira"].effects]) == (hp, [*rounds, 2])


def test_a_status_that_you_have_is_neither_resisted_nor_renewed():
    fight = duel()
    fight.gm(Apply("Mira", Effect("poison", rounds=1)))
    fight.gm(SpecialAttack("Mira", "poison", 3, 4))
    assert (fight.offers, fight["Mira"].hp, len(fight["Mira"].effects)) == ([], 26, 1)
    assert told(fight, "effect")[0]["details"][0].facts == {"rounds": 1}


def test_the_dying_neither_resist_nor_catch_their_breath():
    fight = duel()
    fight.do("Mira", Ability(), [13])
    fight.accept("Mira", "winded")
    fight.end_turn("Mira")
    fight.gm(Damage("Mira", 30))
    fight.gm(SpecialAttack("Mira", "dazzled", 1))
    fight.end_turn("Thug")
    assert (fight.turn, told(fight, "offer")[1:]) == ("Mira", [])


def test_hiding_and_defending_are_not_statuses_that_stop_the_roll():
    fight = duel(rulings={"resist.already": "any"}, hidden=True)
    fight.do("Mira", Defend())
    fight.gm(SpecialAttack("Mira", "poison", 1))
    assert [offer.kind for offer in fight.offers] == ["resist"]
