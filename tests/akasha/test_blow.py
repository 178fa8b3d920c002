"""Akasha: how an attack lands."""

from rules.akasha import Psionics, Remove
from tests.akasha.scenes import duel
from tests.asking import offers, told


def test_a_hit_does_not_land_on_someone_who_has_left():
    fight = duel(role="psychic", psi=5)
    fight.do("Mira", Psionics("Thug", 1), [19, 5])
    fight.gm(Remove("Thug"))
    fight.accept("Mira", "injure")
    assert (fight.attacks, offers(fight), len(told(fight, "attack-lost"))) == ([], [], 1)
