"""Akasha: the opposed roll."""

from rules.akasha import Meditate, Melee, SwitchWeapon
from rules.akasha.stock import foe, fudge, hero, start
from tests.asking import told


def test_switching_drops_the_bonus_die_and_meditating_drops_the_roll():
    for command, dice in ((SwitchWeapon(), fudge(1, 0)), (Meditate(), [])):
        fight = start(foe("Thug", opposed_bonus=6, meditation_die=4), hero("Mira"))
        fight.do("Thug", command)
        fight.do("Mira", Melee("Thug"), [7, *dice])
        assert fight.attacks[0]["hit"]
        assert told(fight, "cannot-evade") == [{"who": "Thug"}] * (not dice)
