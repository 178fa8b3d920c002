import pytest

import rules
from rules import Unreadable
from rules.dnd5e import Attack, Cast, Effect, Guard, React, Ready
from tests.dnd5e.scenes import NOW, REVISED, duel
from tests.support import ROOT

WEB = Cast(
    "web", targets=["Orc"], effects=[Effect("web", condition="restrained")], concentration=True
)


@pytest.mark.parametrize(
    ("given", "field"),
    [
        ({"damage": "d6"}, "targets"),
        ({"targets": ["Orc"], "save": "wisdom"}, "dc"),
        ({"targets": ["Orc"], "half": True}, "save"),
        ({"targets": ["Orc"], "attack": 0, "save": "wisdom", "dc": 9}, "save"),
        ({"targets": ["Orc"], "save": "wisdom", "dc": 9, "cover": "half"}, "cover"),
    ],
)
def test_a_number_that_would_do_nothing_is_an_error(given, field):
    with pytest.raises(Unreadable) as raised:
        Cast("x", **given)
    assert raised.value.field == field


def test_readying_a_spell_ends_the_one_before_it():
    fight = duel(slots=2)
    fight.do("Ana", WEB)
    fight.end_turn("Ana")
    assert fight["Orc"].conditions == ["restrained"]
    fight.end_turn("Orc")
    fight.do("Ana", Ready(Cast("missile"), NOW))
    assert fight["Orc"].conditions == []


def test_the_2024_cap_holds_in_an_old_file_too():
    fight = rules.load((ROOT / "tests/faults/conc-cap-2024.json").read_text(encoding="utf-8"))
    assert (fight.events[-1]["defence"], fight.events[-1]["result"]) == (30, "success")


def test_a_parry_lasts_for_one_attack_and_a_natural_20_gets_through():
    fight = duel(attacks=2, foe={"guards": [Guard("parry", 20)]}, rulings=REVISED)
    fight.do("Ana", Attack("Orc"), [20])
    fight.accept("Orc")
    fight.do("Ana", Attack("Orc"), [10])
    assert [(one["defence"], one["hit"]) for one in fight.attacks] == [(35, True), (15, True)]


def test_no_ray_is_rolled_at_the_dead():
    fight = duel(orc=(3, 0))
    fight.do("Ana", Cast("rays", True, targets=["Orc"] * 2, range=60, attack=5, damage="30"), [15])
    assert len(fight.attacks) == 1


def test_a_guard_cannot_be_spent_to_no_effect():
    assert (
        duel(guards=[Guard("parry", 2)]).why_not("Ana", React("Parry")).reason == "wait-for-the-hit"
    )
