"""4e: combat advantage."""

import pytest

from rules.dnd4e import Attack, Power
from tests.asking import told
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
    assert told(fight, "prone-attack") == [{"by": "Ana", "bonus": -2}] * (bonus == 3)
    assert told(fight, "combat-advantage") == [{"by": "Ana", "bonus": 2}] * (bonus == 7)
    assert told(fight, "prone-defence") == [{"who": "Orc", "bonus": 2}] * (defence == 17)


def test_the_blind_gain_no_combat_advantage():
    fight = duel()
    afflict(fight, "Orc", "stunned")
    afflict(fight, "Ana", "blinded")
    fight.do("Ana", Attack("Orc"), [2])
    assert fight.attacks[0]["bonus"] == 5
