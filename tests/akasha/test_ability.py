"""Akasha: using an ability, and being winded."""

from rules.akasha import Ability
from tests.akasha.scenes import duel, next_round, states


def test_being_winded_costs_exactly_the_next_turn():
    fight = duel()
    fight.do("Mira", Ability(), [13])
    fight.accept("Mira", "winded")
    assert states(fight) == {"winded": {}}
    next_round(fight)
    assert (fight.round, fight.turn, states(fight)) == (2, "Thug", {})
