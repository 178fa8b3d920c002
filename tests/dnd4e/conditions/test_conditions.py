"""4e: what each condition forbids."""

import pytest

from rules.dnd4e import (
    ActionPoint,
    Attack,
    Delay,
    Escape,
    Free,
    Minor,
    Move,
    Ready,
    Release,
    SecondWind,
    Shift,
    Stand,
    Sustain,
    Trigger,
)
from tests.dnd4e.scenes import afflict, duel, east, why

WAIT = Ready(Minor(), Trigger("called", text="now"))


@pytest.mark.parametrize(
    ("condition", "command", "expected"),
    [
        (None, Move(east(6)), None),
        (None, Move(east(7)), "movement: too-far"),
        (None, Shift(east(2)), "movement: too-far"),
        (None, Stand(), "conditions.prone: not-prone"),
        (None, Escape(0, 10), "conditions.grabbed: not-grabbed"),
        (None, Release("Orc"), "conditions.grabbed: no-grab"),
        (None, SecondWind(), "second-wind: no-surge"),
        (None, Sustain("fog"), "sustain: nothing-to-sustain"),
        (None, Attack("Ana"), "attack: self-target"),
        (None, Attack("Orc"), "attack: out-of-reach"),
        ("slowed", Move(east(2)), None),
        ("slowed", Move(east(3)), "conditions.slowed: too-far"),
        ("prone", Move(east(3)), None),
        ("prone", Move(east(4)), "conditions.prone: too-far"),
        ("prone", Shift(east(1)), "conditions.prone: prone"),
        ("immobilized", Move(east(1)), "conditions.immobilized: cannot-move"),
        ("immobilized", Shift(east(1)), "conditions.immobilized: cannot-move"),
        ("grabbed", Move(east(1)), "conditions.grabbed: cannot-move"),
        ("stunned", Minor(), "conditions.stunned: cannot-act"),
        ("stunned", WAIT, "conditions.stunned: cannot-act"),
        ("stunned", ActionPoint(), "conditions.stunned: cannot-act"),
        ("stunned", Sustain("fog"), "conditions.stunned: cannot-act"),
        ("unconscious", Free("Help"), "conditions.unconscious: cannot-act"),
        ("stunned", Delay(), "delay.whole-turn: cannot-act"),
        ("dazed", Delay(), "delay.whole-turn: dazed"),
    ],
)
def test_a_command_is_refused_under_the_rule_that_forbids_it(condition, command, expected):
    fight = duel(orc=(9, 9))
    if condition:
        afflict(fight, "Ana", condition)
    assert why(fight, command) == expected


def test_being_dazed_in_mid_turn_takes_the_other_actions():
    fight = duel(rulings={"dnd4e.action-point.dazed": "forbidden"})
    fight.do("Ana", Minor())
    assert why(fight, ActionPoint()) is None
    afflict(fight, "Ana", "dazed")
    assert why(fight, Attack("Orc")) == "conditions.dazed: one-action"
    assert why(fight, ActionPoint()) == "action-point: dazed"
