"""Akasha: sneaking."""

import pytest

from rules.akasha import Hide, Sneak
from rules.akasha.stock import foe, hero, start
from tests.asking import told


@pytest.mark.parametrize(("range", "contests"), [("far", 1), ("middle", 2), ("near", 3)])
@pytest.mark.parametrize(("face", "result"), [(9, "failure"), (10, "success")])
def test_a_sneak_sets_agility_against_knowledge_and_moves_either_way(range, contests, face, result):
    fight = start(hero("Mira", agility=3), foe("Thug", knowledge=2))
    fight.gm(Hide("Mira"))
    fight.do("Mira", Sneak("Thug", range, "hall"), [face, 10] * 3)
    roll = dict(by="Mira", target="Thug", total=face + 3, defence=12)
    assert told(fight, "sneak-roll") == [roll] * contests
    assert told(fight, "sneak") == [{"result": result, "by": "Mira"}]
    assert (fight["Mira"].zone, fight["Mira"].hidden) == ("hall", result == "success")
    fight.gm(Hide("Mira", hidden=False))
    assert [one["result"] for one in told(fight, "hide")] == ["hidden", "seen"]
    assert list(fight["Mira"].states()) == []
