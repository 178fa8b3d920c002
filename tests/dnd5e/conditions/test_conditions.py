"""5e: what each condition forbids."""

import pytest

from rules.dnd5e import (
    Attack,
    BonusAction,
    Cast,
    Dash,
    Delay,
    DropProne,
    Interact,
    React,
    Ready,
    Stand,
)
from tests.dnd5e.scenes import NOW, afflict, duel, east, why


@pytest.mark.parametrize(
    ("condition", "command", "expected"),
    [
        (None, east(6), None),
        (None, east(7), "movement: too-far"),
        (None, Delay(), "sequence: no-delay"),
        (None, Stand(), "movement.prone: not-prone"),
        (None, BonusAction("hide"), "bonus-action: no-feature"),
        (None, Cast("sleep"), "turn: no-slot"),
        (None, Ready(Cast("sleep"), NOW), "turn: no-slot"),
        (None, Cast("light", cantrip=True), None),
        ("prone", DropProne(), "movement.prone: already-prone"),
        ("prone", east(3), None),
        ("prone", east(4), "movement: too-far"),
        ("grappled", east(1), "movement: cannot-move"),
        ("stunned", east(1), "movement: cannot-move"),
        ("unconscious", east(1), "movement: cannot-move"),
        ("incapacitated", east(1), None),
        ("incapacitated", Attack("Orc"), "turn: cannot-act"),
        ("incapacitated", BonusAction("hide"), "turn: cannot-act"),
        ("stunned", Interact(), "turn: cannot-act"),
        ("stunned", Ready(Dash(), NOW), "turn: cannot-act"),
        ("unconscious", React("shield"), "turn: cannot-act"),
    ],
)
def test_a_command_is_refused_under_the_rule_that_forbids_it(condition, command, expected):
    fight = duel(orc=(9, 9))
    if condition:
        afflict(fight, "Ana", condition)
    assert why(fight, command) == expected
