"""4e: sustaining an effect."""

import pytest

from rules.core.errors import Unreadable
from rules.dnd4e import Apply, Delay, Effect, Minor, Ready, Sustain, Trigger
from rules.dnd4e.stock import effects, hero, monster, start
from tests.asking import told
from tests.dnd4e.scenes import afflict, duel, solo, why


def test_sustaining_starts_next_turn_works_once_a_round_and_keeps_only_that_effect():
    fight = solo(Effect("fog", sustain="move"), Effect("wall", sustain="standard"))
    lasts = told(fight, "effect")[0]["details"][-1]
    assert (lasts.name, lasts.facts["who"], lasts.facts["cost"].name) == (
        "sustained",
        "Ana",
        "move",
    )
    assert why(fight, Sustain("fog")) == "sustain: not-due"
    fight.end_turn("Ana")
    assert fight.commands("Ana")["sustain"] is None
    with pytest.raises(Unreadable, match="effect: unknown"):
        fight.do("Ana", Sustain("rain"))
    fight.do("Ana", Sustain("fog"))
    assert told(fight, "sustain") == [dict(result="action", by="Ana", effect="fog")]
    assert [fight["Ana"].budget()[kind] for kind in ("standard", "move", "minor")] == [1, 0, 1]
    assert why(fight, Sustain("fog")) == "sustain: not-due"
    fight.do("Ana", Ready(Minor(), Trigger("called", text="now")))
    assert why(fight, Sustain("wall")) == "actions.budget: no-action"
    fight.end_turn("Ana")
    assert effects(fight["Ana"]) == ["fog"]
    assert [one.rule for one in fight.events if one.type == "effect-ends"] == ["dnd4e.sustain"]


def test_a_sustained_effect_goes_by_its_sources_turns():
    fight = start(hero("Ana", (0, 0)), monster("Orc", (1, 0)))
    fight.gm(Apply("Orc", Effect("fog", sustain="minor", source="Ana")))
    fight.end_turn("Ana")
    assert why(fight, Sustain("fog"), "Orc") == "sustain: nothing-to-sustain"
    fight.end_turn("Orc")
    assert effects(fight["Orc"]) == ["fog"]
    fight.end_turn("Ana")
    assert effects(fight["Orc"]) == []


def test_an_effect_that_gains_a_bearer_can_still_be_sustained():
    fight, fog = duel(), Effect("fog", source="Ana", sustain="minor")
    fight.gm(Apply("Ana", fog))
    fight.end_turn("Ana")
    fight.end_turn("Orc")
    fight.gm(Apply("Orc", fog))
    fight.do("Ana", Sustain("fog"))
    fight.end_turn("Ana")
    assert [len(fight[name].effects) for name in ("Ana", "Orc")] == [1, 1]


def test_sustaining_with_an_action_point_needs_one_and_counts_as_acting():
    fight = solo(Effect("fog", sustain="minor"), rulings={"dnd4e.sustain.cost": "action-point"})
    fight.end_turn("Ana")
    fight.do("Ana", Sustain("fog"))
    assert [fight["Ana"].budget()[kind] for kind in ("minor", "action-points")] == [1, 0]
    assert why(fight, Delay()) == "delay.whole-turn: already-acted"
    fight.end_turn("Ana")
    assert why(fight, Sustain("fog")) == "sustain: no-action-point"


def test_an_action_point_for_sustaining_is_banned_when_any_other_is():
    rulings = {"dnd4e.sustain.cost": "action-point", "dnd4e.action-point.dazed": "forbidden"}
    fight = duel(rulings=rulings)
    afflict(fight, "Ana", "dazed", source="Ana", sustain="minor")
    fight.end_turn("Ana")
    fight.end_turn("Orc")
    assert why(fight, Sustain("dazed")) == "action-point: dazed"
