"""Offers that lapse before they are answered."""

from rules.akasha import Ability, Remove
from rules.akasha.stock import duel
from rules.dnd4e import Place
from tests.asking import offers
from tests.dnd4e.scenes import AWAY, trio


def test_the_gm_can_make_an_open_offer_impossible():
    fight = trio()
    fight.do("Ana", AWAY)
    fight.gm(Place("Orc", (9, 9)))
    assert (offers(fight), fight["Ana"].at) == ([], (-2, 0))


def test_a_choice_is_dropped_when_the_chooser_is_taken_out():
    fight = duel(Ability(), 20)
    assert fight.offers[0].choices == ("accuracy", "cancel-debuff", "stronger", "other-effect")
    fight.gm(Remove("Mira"))
    assert (offers(fight), fight.turn) == ([], "Thug")
