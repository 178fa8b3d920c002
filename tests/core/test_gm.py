"""The limits on the GM's steps."""

from rules.dnd4e import Damage, Place, Remove, SetHp
from rules.dnd4e.stock import hero, monster, start
from tests.dnd4e.scenes import duel, why


def test_the_dead_cannot_be_made_to_have_fled():
    fight = duel()
    fight.gm(Damage("Orc", 30))
    assert why(fight, Remove("Orc"), None) == "gm: out"


def test_nobody_is_revived_under_someone_else():
    fight = start(hero("A", (0, 0)), monster("Orc", (1, 0)))
    fight.gm(Damage("Orc", 30))
    fight.gm(Place("A", (1, 0)))
    assert fight.why_not(None, SetHp("Orc", 5)).reason == "occupied"
