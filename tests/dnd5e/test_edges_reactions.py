"""5e: opportunity attacks and readied actions."""

import pytest

from rules.core.errors import Refused
from rules.dnd5e import (
    Apply,
    Attack,
    Board,
    Call,
    Cast,
    Damage,
    Disengage,
    Dodge,
    Effect,
    Interact,
    Move,
    React,
    Ready,
    Trigger,
)
from rules.dnd5e.stock import hero, monster, start
from tests.asking import offers, told

AWAY = Move(((-1, 0), (-2, 0)))
NOW = Trigger("called", text="now")


def duel(ana=None, orc=None, rulings=None):
    return start(
        hero("Ana", (0, 0), **ana or {}), monster("Orc", (1, 0), **orc or {}), rulings=rulings
    )


def readied(action, **ana):
    fight = duel(ana)
    fight.do("Ana", Ready(action, NOW))
    fight.end_turn("Ana")
    return fight


@pytest.mark.parametrize(
    ("orc", "edition", "at"),
    [
        (dict(), "2014", (0, 0)),
        (dict(reach=10), "2014", (-1, 0)),
        (dict(reach=15), "2014", None),
        (dict(range=60), "2014", (0, 0)),
        (dict(surprised=True), "2014", None),
        (dict(side="party"), "2014", None),
        (dict(side="party"), "2024", (0, 0)),
    ],
)
def test_an_opportunity_comes_on_the_last_square_in_reach(orc, edition, at):
    fight = duel(orc=orc, rulings={"dnd5e.edition": edition})
    fight.do("Ana", AWAY)
    assert (len(fight.offers), fight["Ana"].at) == ((1, at) if at else (0, (-2, 0)))


@pytest.mark.parametrize(
    "spoil", [("Orc", React("shield")), (None, Apply("Orc", Effect("dark", condition="blinded")))]
)
def test_an_opportunity_needs_a_reaction_and_eyes(spoil):
    fight = duel()
    fight.do(*spoil)
    fight.do("Ana", AWAY)
    assert fight.offers == []


def test_a_mover_who_drops_stays_put():
    fight = duel(ana=dict(hp=5))
    fight.do("Ana", AWAY)
    fight.accept("Orc", dice=[15])
    assert (fight["Ana"].at, fight["Orc"].budget()["reaction"]) == ((0, 0), 0)
    assert told(fight, "opportunity") == [{"by": "Orc"}]


def test_disengaging_ends_with_the_turn():
    fight = duel()
    fight.do("Ana", Disengage())
    assert told(fight, "disengage") == [{"by": "Ana"}]
    assert [mark.name for mark in fight["Ana"].marks()] == ["disengaged"]
    fight.end_turn("Ana")
    fight.end_turn("Orc")
    fight.do("Ana", AWAY)
    assert [offer.kind for offer in fight.offers] == ["opportunity"]


def test_a_readied_disengage_ends_with_the_turn_that_it_is_used_in():
    fight = readied(Disengage())
    fight.gm(Call("now"))
    fight.accept("Ana")
    fight.end_turn("Orc")
    assert list(fight["Ana"].marks()) == []


def test_a_readied_attack_can_answer_an_opportunity_attack_on_your_own_turn():
    fight = duel(ana=dict(attacks=2))
    fight.do("Ana", Ready(Attack("Orc"), Trigger("attacks", "Orc")))
    fight.do("Ana", AWAY)
    fight.accept("Orc", dice=[2])
    assert fight.offers[0].moves is None
    fight.accept("Ana", dice=[15])
    assert (fight["Orc"].hp, fight["Ana"].at, fight["Ana"].readied) == (25, (-2, 0), None)
    assert told(fight, "readied") == [{"by": "Ana"}]
    assert fight["Ana"].budget()["action"] == fight["Ana"].budget()["reaction"] == 0


def test_a_readied_attack_comes_after_the_step_and_only_in_reach():
    fight = duel()
    fight.do("Ana", Ready(Attack("Orc"), Trigger("moves", "Orc")))
    fight.end_turn("Ana")
    fight.do("Orc", Disengage())
    fight.do("Orc", Move(((2, 0), (1, 1))))
    assert (fight["Orc"].at, [offer.kind for offer in fight.offers]) == ((1, 1), ["readied"])


def test_a_readied_move_has_a_speed_of_its_own_and_can_be_steered():
    fight = duel(ana=dict(speed=10))
    fight.do("Ana", Move(((0, 1), (1, 1))))
    fight.do("Ana", Ready(Move(((2, 1),)), NOW))
    fight.end_turn("Ana")
    fight.gm(Call("now"))
    assert fight.offers[0].moves["do"] == "move"
    with pytest.raises(Refused, match="too-far"):
        fight.accept("Ana", path=[(2, 0), (2, -1), (1, -1)])
    fight.accept("Ana", path=[(2, 0)])
    assert (fight["Ana"].at, fight["Ana"].budget()["feet"]) == ((2, 0), 0)


@pytest.mark.parametrize(
    ("action", "term", "type"),
    [(Cast("sleep"), "do-cast", "casts"), (Interact(hard=True), "do-interact", "interacts")],
)
def test_what_was_paid_on_readying_is_not_asked_for_again(action, term, type):
    fight = readied(action, slots=1)
    (mark,) = fight["Ana"].marks()
    assert (mark.name, mark.facts["action"].name) == ("readying", term)
    assert told(fight, "ready") == [{"by": "Ana", **mark.facts}]
    fight.gm(Call("now"))
    fight.accept("Ana")
    assert (len(told(fight, type)), fight["Ana"].budget()["slots"]) == (1, type != "casts")


def test_a_readied_attack_needs_no_concentration_but_lapses_with_the_round():
    fight = readied(Attack("Orc"))
    fight.gm(Damage("Ana", 9), [])
    assert fight["Ana"].readied
    fight.end_turn("Orc")
    assert (fight["Ana"].readied, told(fight, "ready-lapses")) == (None, [{"who": "Ana"}])


@pytest.mark.parametrize(
    ("damage", "face", "dc", "result"),
    [(1, 7, 10, "failure"), (21, 8, 10, "success"), (23, 8, 11, "failure"), (23, 9, 11, "success")],
)
def test_concentration_is_against_ten_or_half_the_damage(damage, face, dc, result):
    fight = readied(Cast("sleep"), slots=1, con_save=2)
    fight.gm(Damage("Ana", damage), [face])
    assert told(fight, "concentration") == [
        dict(result=result, by="Ana", total=face + 2, defence=dc)
    ]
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


def test_a_readied_move_heads_for_its_goal_from_where_its_owner_now_stands():
    fight = start(hero("Ana", (0, 0)), monster("Orc", (9, 0)))
    fight.do("Ana", Ready(Move([(0, 1), (0, 2)]), Trigger("moves", "Orc")))
    fight.do("Ana", Move([(1, 0), (2, 0), (3, 0)]))
    fight.end_turn("Ana")
    fight.do("Orc", Move([(8, 0)]))
    fight.accept("Ana")
    assert fight["Ana"].at == (0, 2)


def test_behind_a_wall_only_the_gm_s_call_is_a_trigger():
    walls = Board(walls=[(2, y) for y in range(-5, 6)])
    for trigger, fires in [(Trigger("moves", "Orc"), False), (Trigger("called", text="a"), True)]:
        fight = start(hero("Ana", (0, 0)), monster("Orc", (5, 0)), board=walls)
        fight.do("Ana", Ready(Dodge(), trigger))
        fight.end_turn("Ana")
        fight.do("Orc", Move([(4, 0)]))
        fight.gm(Call("a", "Orc"))
        assert offers(fight) == [("Ana", "readied")] * fires


def test_another_reaction_loses_the_readied_action_at_once():
    fight = duel()
    fight.do("Ana", Ready(Attack("Orc"), Trigger("attacks", "Orc")))
    fight.end_turn("Ana")
    fight.do("Ana", React("shield"))
    assert (fight["Ana"].readied, told(fight, "ready-lapses")) == (None, [{"who": "Ana"}])
