"""4e: flanking."""

import pytest

from rules.dnd4e import Attack
from rules.dnd4e.stock import hero, monster, start
from tests.asking import named
from tests.dnd4e.scenes import afflict


@pytest.mark.parametrize(
    ("who", "condition", "flanks"),
    [
        ("Bo", "prone", True),
        ("Bo", "dazed", False),
        ("Bo", "blinded", False),
        ("Ana", "dazed", False),
        ("Orc", "invisible", False),
    ],
)
def test_both_flankers_must_be_alert_and_see_the_target(who, condition, flanks):
    fight = start(hero("Ana", (0, 0)), monster("Orc", (1, 0)), hero("Bo", (2, 0)))
    afflict(fight, who, condition)
    fight.do("Ana", Attack("Orc"), [2])
    unseen = [("dnd4e.concealment", -5)] * (condition == "invisible" and who == "Orc")
    assert named(fight.attacks[0]) == [("dnd4e.flanking", 2)] * flanks + unseen
