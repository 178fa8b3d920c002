"""4e: effects, dying, the end of a fight and rests."""

import pytest

from rules.core.errors import Unreadable
from rules.dnd4e import (
    ActionPoint,
    Add,
    Apply,
    Attack,
    Begin,
    Damage,
    Delay,
    Effect,
    EndFight,
    ExtendedRest,
    Heal,
    Minor,
    PassTime,
    Ready,
    Remove,
    SecondWind,
    ShortRest,
    SpendSurge,
    Stand,
    Sustain,
    Trigger,
    TriggeredPower,
)
from rules.dnd4e.stock import effects, hero, monster, start
from tests.asking import told
from tests.dnd4e.scenes import afflict, duel, why


def solo(*held, rulings=None, **numbers):
    fight = start(hero("Ana", (0, 0), **numbers), rulings=rulings)
    for effect in held:
        fight.gm(Apply("Ana", effect))
    return fight


@pytest.mark.parametrize(
    ("effect", "details"),
    [
        (dict(ongoing=2, type="fire"), {"typed-ongoing": {"amount": 2, "kind": "fire"}}),
        (dict(ongoing=2, condition="dazed"), {"dazed": {}, "ongoing": {"amount": 2}}),
        (dict(regeneration=3, type="fire"), {"regeneration": {"amount": 3}}),
    ],
)
def test_an_effect_tells_what_it_does(effect, details):
    (event,) = told(solo(Effect("hex", **effect)), "effect")
    assert {one.name: one.facts for one in event["details"]} == details | {"until-encounter": {}}


def test_ongoing_types_ignore_case_and_untyped_is_one_of_them():
    kinds = [("Fire", 4), ("fire", 3), (None, 1), ("untyped", 2)]
    fight = solo(*(Effect("hex", ongoing=amount, type=kind) for kind, amount in kinds))
    fight.end_turn("Ana")
    assert told(fight, "ongoing") == [dict(target="Ana", amount=6, hp=24)]


@pytest.mark.parametrize(("hp", "after"), [(0, 0), (1, 4), (29, 30)])
def test_regeneration_works_from_one_hit_point_up_to_the_maximum(hp, after):
    fight = solo(Effect("troll", regeneration=3), hp=hp, max_hp=30)
    fight.end_turn("Ana", [10])
    assert (fight["Ana"].hp, len(told(fight, "regenerates"))) == (after, hp > 0)


def test_saves_come_in_order_and_before_the_death_save():
    held = Effect("a", until="save"), Effect("b"), Effect("c", until="save")
    fight = solo(*held, hp=0, max_hp=30)
    fight.end_turn("Ana", [10, 9, 4])
    assert effects(fight["Ana"]) == ["b", "c"]
    assert told(fight, "save") == [
        dict(result="success", by="Ana", effect="a", face=10),
        dict(result="failure", by="Ana", effect="c", face=9),
    ]
    assert told(fight, "death-save") == [dict(result="failure", by="Ana", face=4, count=1)]


def test_a_monster_that_burns_to_death_rolls_no_save():
    fight = start(hero("Ana", (0, 0)), monster("Orc", (1, 0), hp=5))
    fight.gm(Apply("Orc", Effect("fire", ongoing=5, until="save")))
    fight.end_turn("Ana", [])
    assert (fight["Orc"].status, fight.round, fight.turn) == ("dead", 2, "Ana")


@pytest.mark.parametrize(("hp", "status"), [(1, "up"), (0, "dying"), (-14, "dying"), (-15, "dead")])
def test_death_comes_at_minus_half_rounded_down(hp, status):
    fight = solo(hp=31)
    fight.gm(Damage("Ana", 31 - hp))
    assert fight["Ana"].status == status


@pytest.mark.parametrize(
    ("face", "surges", "result", "hp"),
    [
        (10, 1, "no-change", -3),
        (19, 1, "no-change", -3),
        (20, 0, "no-change", -3),
        (20, 1, "recovery", 7),
    ],
)
def test_only_a_twenty_with_a_surge_brings_you_round(face, surges, result, hp):
    fight = solo(hp=-3, max_hp=31, surges=surges)
    fight.end_turn("Ana", [face])
    assert told(fight, "death-save") == [dict(result=result, by="Ana", face=face)]
    assert fight["Ana"].hp == hp


@pytest.mark.parametrize(("rest", "status"), [(PassTime(1), "dead"), (ShortRest(), "dying")])
def test_only_a_rest_clears_failed_death_saves(rest, status):
    fight = solo(hp=0, max_hp=30)
    fight.end_turn("Ana", [9])
    fight.end_turn("Ana", [9])
    for command in (Heal("Ana", 5), EndFight(), rest, Begin(), Damage("Ana", 5)):
        fight.gm(command)
    fight.end_turn("Ana", [9])
    assert fight["Ana"].status == status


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


def test_sustaining_with_an_action_point_needs_one_and_counts_as_acting():
    fight = solo(Effect("fog", sustain="minor"), rulings={"dnd4e.sustain.cost": "action-point"})
    fight.end_turn("Ana")
    fight.do("Ana", Sustain("fog"))
    assert [fight["Ana"].budget()[kind] for kind in ("minor", "action-points")] == [1, 0]
    assert why(fight, Delay()) == "delay.whole-turn: already-acted"
    fight.end_turn("Ana")
    assert why(fight, Sustain("fog")) == "sustain: no-action-point"


def test_the_end_of_a_fight_clears_all_but_what_a_rest_brings_back():
    riposte = TriggeredPower("riposte", Trigger("attacks", "enemy"), "reaction", "attack", True)
    ana = hero("Ana", (0, 0), surges=2, action_points=2, triggered=(riposte,))
    fight = start(ana, hero("Bo", (5, 5)), monster("Orc", (1, 0)))
    fight.do("Ana", SecondWind())
    fight.do("Ana", ActionPoint())
    fight.do("Ana", Ready(Minor(), Trigger("called", text="now")))
    fight.end_turn("Ana")
    fight.do("Bo", Delay())
    fight.do("Orc", Attack("Ana"), [2])
    fight.accept("Ana", dice=[2])
    fight.do("Orc", ActionPoint())
    fight.gm(EndFight())
    assert [*fight["Ana"].marks(), *fight["Bo"].marks()] == []
    assert (fight["Ana"].guarded, fight["Ana"].budget()["immediate"]) == (False, 1)
    assert fight["Orc"].budget()["standard"] == fight["Bo"].budget()["move"] == 0
    assert fight["Ana"].powers_used == {"riposte"}
    fight.gm(Begin())
    assert why(fight, ActionPoint()) is None
    assert why(fight, SecondWind()) == "second-wind: wind-used"
    for command in (EndFight(), ShortRest(), Begin()):
        fight.gm(command)
    assert (why(fight, SecondWind()), fight["Ana"].powers_used) == (None, set())


def test_surprise_does_not_outlast_a_fight_that_ends_in_the_surprise_round():
    fight = start(hero("Ana", (0, 0), stealth=20), monster("Orc", (1, 0)))
    fight.gm(EndFight())
    fight.gm(Begin())
    assert fight.round == 1


def test_milestones_are_for_adventurers_and_an_extended_rest_restarts_the_count():
    fight = start(hero("Ana", (0, 0)), monster("Orc", (1, 0), action_points=2))
    points = []
    for number in range(1, 6):
        fight.gm(EndFight())
        if number == 3:
            fight.gm(ExtendedRest())
        points.append(fight["Ana"].action_points)
        fight.gm(Begin())
    assert (points, fight["Orc"].action_points) == ([1, 2, 1, 1, 2], 2)
    assert told(fight, "milestone") == [{"who": "Ana"}] * 2


def test_surges_are_spent_only_between_a_rest_and_the_next_fight():
    fight = solo(hp=10, max_hp=30, surges=1)
    for command in (ShortRest(), ExtendedRest(), PassTime(1)):
        assert why(fight, command, None) == "rest: under-way"
    fight.gm(EndFight())
    fight.gm(ShortRest())
    assert told(fight, "short-rest") == [{"minutes": 5}]
    for command in (Begin(), EndFight()):
        fight.gm(command)
        assert why(fight, SpendSurge()) == "rest: not-resting"
    fight.gm(ShortRest())
    fight.do("Ana", SpendSurge())
    assert (fight["Ana"].hp, why(fight, SpendSurge())) == (17, "rest: no-surge")
    fight.gm(Damage("Ana", 99))
    assert why(fight, SpendSurge()) == "rest: out"


def test_an_extended_rest_restores_everything_once_in_twelve_hours():
    fight = solo(hp=10, max_hp=30, surges=1)
    fight.do("Ana", SecondWind())
    for command in (EndFight(), Damage("Ana", 20), PassTime(1), ExtendedRest(), PassTime(11)):
        fight.gm(command)
    assert (fight["Ana"].hp, fight["Ana"].surges_left, fight["Ana"].used) == (30, 1, set())
    assert why(fight, ExtendedRest(), None) == "rest: too-soon"
    fight.gm(PassTime(1))
    fight.gm(ExtendedRest())
    assert told(fight, "extended-rest") == [{"hours": 6}] * 2
    assert [one["hours"] for one in told(fight, "time-passes")] == [1, 11, 1]
    assert len(told(fight, "heal")) == 1


def test_a_turn_can_be_delayed_only_once():
    fight = duel()
    fight.do("Ana", Delay())
    fight.end_turn("Orc")
    fight.accept("Ana")
    assert why(fight, Delay()) == "delay.whole-turn: already-delayed"


def test_a_surprised_latecomer_cannot_delay():
    fight = duel()
    fight.gm(Add(hero("Bran", (5, 5), surprised=True), before="Orc"))
    fight.end_turn("Ana")
    assert why(fight, Delay(), "Bran") == "delay.whole-turn: surprised"


def test_an_effect_that_gains_a_bearer_can_still_be_sustained():
    fight, fog = duel(), Effect("fog", source="Ana", sustain="minor")
    fight.gm(Apply("Ana", fog))
    fight.end_turn("Ana")
    fight.end_turn("Orc")
    fight.gm(Apply("Orc", fog))
    fight.do("Ana", Sustain("fog"))
    fight.end_turn("Ana")
    assert [len(fight[name].effects) for name in ("Ana", "Orc")] == [1, 1]


def test_an_action_point_for_sustaining_is_banned_when_any_other_is():
    rulings = {"dnd4e.sustain.cost": "action-point", "dnd4e.action-point.dazed": "forbidden"}
    fight = duel(rulings=rulings)
    afflict(fight, "Ana", "dazed", source="Ana", sustain="minor")
    fight.end_turn("Ana")
    fight.end_turn("Orc")
    assert why(fight, Sustain("dazed")) == "action-point: dazed"


def test_standing_up_leaves_the_rest_of_an_effect():
    fight = duel()
    afflict(fight, "Ana", "prone", ongoing=5, until="save")
    fight.do("Ana", Stand())
    assert [(one.condition, one.ongoing) for one in fight["Ana"].effects] == [(None, 5)]


def test_the_dead_cannot_be_made_to_have_fled():
    fight = duel()
    fight.gm(Damage("Orc", 30))
    assert why(fight, Remove("Orc"), None) == "gm: out"
