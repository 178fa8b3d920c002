"""4e: combat advantage."""

import pytest

from rules.dnd4e import Attack, Power
from tests.asking import named
from tests.dnd4e.scenes import afflict, duel


@pytest.mark.parametrize(
    ("who", "condition", "power", "orc", "bonus", "defence"),
    [
        ("Ana", "prone", None, (1, 0), 3, 15),
        ("Orc", "prone", None, (1, 0), 7, 15),
        ("Orc", "prone", "pike", (2, 0), 7, 15),
        ("Orc", "prone", "bow", (1, 0), 5, 15),
        ("Orc", "prone", "bow", (2, 0), 5, 17),
        ("Orc", "dazed", "bow", (2, 0), 7, 15),
    ],
)
def test_conditions_change_the_roll_or_the_defence(who, condition, power, orc, bonus, defence):
    fight = duel(orc, powers=(Power("bow", "ranged", range=5), Power("pike", range=2)))
    afflict(fight, who, condition)
    fight.do("Ana", Attack("Orc", power), [2])
    if fight.offers:
        fight.decline("Orc")
    assert (fight.attacks[0]["bonus"], fight.attacks[0]["defence"]) == (bonus, defence)
    change = bonus - 5 + defence - 15
    assert named(fight.attacks[0]) == [(f"dnd4e.conditions.{condition}", change)] * bool(change)
    assert [one.to for one in fight.attacks[0].modifiers].count("defence") == (defence == 17)


def test_the_blind_gain_no_combat_advantage():
    fight = duel()
    afflict(fight, "Orc", "stunned")
    afflict(fight, "Ana", "blinded")
    fight.do("Ana", Attack("Orc"), [2])
    assert fight.attacks[0]["bonus"] == 5 - 5  # total concealment, and no +2
