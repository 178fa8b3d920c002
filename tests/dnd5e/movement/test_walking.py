"""5e: what a move costs, and who can be passed."""

import pytest

from rules.dnd5e import Move
from rules.dnd5e.stock import hero, start
from tests.dnd5e.scenes import REVISED, why


@pytest.mark.parametrize(
    ("other", "rulings", "feet"),
    [
        (dict(), None, 15),
        (dict(), REVISED, 20),
        (dict(side="foes"), REVISED, None),
        (dict(side="foes", hp=0, max_hp=9), None, None),
        (dict(side="foes", hp=0, max_hp=9), REVISED, 15),
        (dict(side="foes", size=2), None, None),
        (dict(side="foes", size=3), None, 15),
    ],
)
def test_who_can_be_passed_and_at_what_cost(other, rulings, feet):
    fight = start(hero("Ana", (0, 1)), hero("Bo", (1, 0), **other), rulings=rulings)
    through = Move(((1, 0), (2, -1)))
    assert why(fight, through) == (None if feet else "movement: blocked")
    if feet:
        fight.do("Ana", through)
        assert fight["Ana"].budget()["feet"] == feet
