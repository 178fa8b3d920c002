"""5e: concentrating on a readied spell."""

import pytest

from rules.dnd5e import Apply, Cast, Damage, Effect
from tests.asking import facts
from tests.dnd5e.scenes import readied


@pytest.mark.parametrize(
    ("damage", "face", "dc", "result"),
    [(1, 7, 10, "failure"), (21, 8, 10, "success"), (23, 8, 11, "failure"), (23, 9, 11, "success")],
)
def test_concentration_is_against_ten_or_half_the_damage(damage, face, dc, result):
    fight = readied(Cast("sleep"), slots=1, con_save=2)
    fight.gm(Damage("Ana", damage), [face])
    saves = facts(fight, "concentration", "result", "by", "total", "defence")
    assert saves == [(result, "Ana", face + 2, dc)]
    assert bool(fight["Ana"].readied) == (result == "success")


@pytest.mark.parametrize(
    ("command", "kept"),
    [
        (Damage("Ana", 30), False),
        (Apply("Ana", Effect("hex", condition="stunned")), False),
        (Apply("Ana", Effect("hex", condition="prone")), True),
    ],
)
def test_being_incapacitated_ends_concentration_without_a_save(command, kept):
    fight = readied(Cast("sleep"), slots=1)
    fight.gm(command, [])
    lapses = [event.rule for event in fight.events if event.type == "ready-lapses"]
    assert lapses == ([] if kept else ["dnd5e.ready.spell"])
