import pytest

from rules import Unreadable
from rules.dnd5e import Attack, Damage, Extra
from tests.dnd5e.scenes import duel


def test_damage_of_one_type_is_added_up_before_it_is_halved():
    fight = duel(damage_type="fire", foe={"resist": ["fire", "all"]})
    fight.do("Ana", Attack("Orc", extra=[Extra("3")]), [15])
    assert fight.attacks[0]["damage"] == (5 + 3) // 2


def test_a_misspelt_type_is_an_error():
    with pytest.raises(Unreadable, match="fire"):
        duel().gm(Damage("Orc", 5, "fier"))
