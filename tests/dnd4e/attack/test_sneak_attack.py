"""4e: sneak attack."""

import pytest

from rules.dnd4e import ActionPoint, Attack, Power
from tests.asking import told
from tests.dnd4e.scenes import afflict, duel


@pytest.mark.parametrize(
    ("numbers", "power", "dice"),
    [
        (dict(rogue=True, level=10), None, 2),
        (dict(rogue=True, level=11), None, 3),
        (dict(rogue=True, level=20), None, 3),
        (dict(rogue=True, level=21), None, 5),
        (dict(rogue=True, sneak_attack="4d6"), None, 4),
        (dict(rogue=True, weapon="other"), None, 0),
        (dict(rogue=True, weapon="other"), "sling", 2),
        (dict(), None, 0),
    ],
)
def test_a_miss_keeps_sneak_attack_whose_dice_go_by_level_and_weapon(numbers, power, dice):
    fight = duel(powers=(Power("sling", weapon="sling"),), **numbers)
    afflict(fight, "Orc", "dazed")
    fight.do("Ana", Attack("Orc", power), [2])
    fight.do("Ana", ActionPoint())
    fight.do("Ana", Attack("Orc", power), [15, 1, 1, 1, 1, 1])
    assert fight["Orc"].hp == 25 - dice
    assert told(fight, "sneak-attack") == [{"dice": f"{dice}d6", "amount": dice}] * bool(dice)
