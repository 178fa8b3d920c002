"""4e: charging."""

import pytest

from rules.dnd4e import ActionPoint, Attack, Charge, Minor, Remove
from rules.dnd4e.stock import hero, monster, start
from tests.asking import told
from tests.dnd4e.scenes import duel, east, why


@pytest.mark.parametrize(
    ("orc", "path", "expected"),
    [
        ((2, 0), east(1), "charge: short-charge"),
        ((3, 0), east(2), None),
        ((3, 0), ((0, 1), (1, 1), (2, 1)), "charge: not-closer"),
        ((4, 0), east(2), "charge: out-of-reach"),
        ((8, 0), east(7), "movement: too-far"),
    ],
)
def test_a_charge_needs_a_run_that_ends_beside_the_target(orc, path, expected):
    assert why(duel(orc), Charge("Orc", path)) == expected


def test_a_large_charger_measures_from_its_nearest_square_and_needs_a_target():
    fight = duel(orc=(4, 0), size=2)
    assert why(fight, Charge("Orc", east(2))) is None
    fight.gm(Remove("Orc"))
    assert why(fight, Charge("Orc", east(2))) == "charge: out"


def test_after_a_charge_only_an_action_point_buys_an_action():
    fight = duel(orc=(3, 0))
    fight.do("Ana", Charge("Orc", east(2)), [9])
    assert told(fight, "charge") == [{"by": "Ana", "target": "Orc", "bonus": 1}]
    assert (fight.attacks[0]["total"], fight["Ana"].budget()["move"]) == (15, 0)
    assert why(fight, Minor()) == "charge: after-charge"
    fight.do("Ana", ActionPoint())
    assert why(fight, Attack("Orc")) is None
    fight.end_turn("Ana")
    fight.end_turn("Orc")
    assert why(fight, Minor()) is None


def test_an_action_bought_before_a_charge_cannot_follow_it():
    fight = start(hero("A", (0, 0)), monster("Orc", (3, 0)))
    fight.do("A", ActionPoint())
    fight.do("A", Charge("Orc", [(1, 0), (2, 0)]), dice=[2])
    assert fight.why_not("A", Attack("Orc")).rule == "dnd4e.charge"
