"""Akasha: using an ability, and being winded."""

from rules.akasha import Ability
from tests.akasha.scenes import duel, marks, next_round


def test_being_winded_costs_exactly_the_next_turn():
    fight = duel()
    fight.do("Mira", Ability(), [13])
    fight.accept("Mira", "winded")
    assert marks(fight) == {"winded": {}}
    next_round(fight)
    assert (fight.round, fight.turn, marks(fight)) == (2, "Thug", {})
