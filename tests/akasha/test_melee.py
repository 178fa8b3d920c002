"""Akasha: close combat."""

import pytest

from rules.akasha import EndFight, Melee
from rules.akasha.stock import duel, fudge
from tests.asking import offers, told


@pytest.mark.parametrize("margin", [1, 0, -5, -6, -11, -12])
def test_a_clash_hits_above_zero_injures_from_six_and_fumbles_from_twelve(margin):
    fight = duel(Melee("Thug"), 9, *fudge(margin + 6, 6))
    assert told(fight, "opposed") == [dict(by="Mira", target="Thug", total=margin + 6, defence=6)]
    assert fight.attacks[0]["hit"] == (margin > 0)
    assert offers(fight) == [("Mira", "choice")] * (margin <= -6)
    assert told(fight, "fumble") == [{"by": "Mira", "target": "Thug"}] * (margin == -12)
    fight.gm(EndFight())
    assert "extra-actions" not in fight["Thug"].budget()
