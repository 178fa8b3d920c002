"""5e: readied actions."""

import pytest

from rules.core.errors import Refused, Unreadable
from rules.dnd5e import (
    Attack,
    Board,
    Call,
    Cast,
    Damage,
    Dash,
    Disengage,
    Dodge,
    Interact,
    Move,
    Ready,
    Trigger,
)
from rules.dnd5e.stock import hero, monster, start
from tests.asking import offers, told
from tests.dnd5e.scenes import AWAY, NOW, duel, readied


def test_a_readied_attack_can_answer_an_opportunity_attack_on_your_own_turn():
    fight = duel(attacks=2)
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
    fight = duel(speed=10)
    fight.do("Ana", Move(((0, 1), (1, 1))))
    fight.do("Ana", Ready(Move(((2, 1),)), NOW))
    fight.end_turn("Ana")
    fight.gm(Call("now"))
    assert fight.offers[0].moves["do"] == "move"
    with pytest.raises(Refused, match="too-far"):
        fight.accept("Ana", path=[(2, 0), (2, -1), (1, -1)])
    fight.accept("Ana", path=[(2, 0)])
    assert (fight["Ana"].at, fight["Ana"].budget()["feet"]) == ((2, 0), 0)


def test_a_readied_move_heads_for_its_goal_from_where_its_owner_now_stands():
    fight = start(hero("Ana", (0, 0)), monster("Orc", (9, 0)))
    fight.do("Ana", Ready(Move([(0, 1), (0, 2)]), Trigger("moves", "Orc")))
    fight.do("Ana", Move([(1, 0), (2, 0), (3, 0)]))
    fight.end_turn("Ana")
    fight.do("Orc", Move([(8, 0)]))
    fight.accept("Ana")
    assert fight["Ana"].at == (0, 2)


@pytest.mark.parametrize(
    ("action", "term", "type"),
    [(Cast("sleep"), "do-cast", "casts"), (Interact(hard=True), "do-interact", "interacts")],
)
def test_what_was_paid_on_readying_is_not_asked_for_again(action, term, type):
    fight = readied(action, slots=1)
    (mark,) = fight["Ana"].states()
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


def test_behind_a_wall_only_the_gm_s_call_is_a_trigger():
    walls = Board(walls=[(2, y) for y in range(-5, 6)])
    for trigger, fires in [(Trigger("moves", "Orc"), False), (Trigger("called", text="a"), True)]:
        fight = start(hero("Ana", (0, 0)), monster("Orc", (5, 0)), board=walls)
        fight.do("Ana", Ready(Dodge(), trigger))
        fight.end_turn("Ana")
        fight.do("Orc", Move([(4, 0)]))
        fight.gm(Call("a", "Orc"))
        assert offers(fight) == [("Ana", "readied")] * fires


def test_a_readied_dash_is_a_move_of_up_to_your_speed():
    fight = start(hero("Ana", (0, 0)), monster("Orc", (5, 5)))
    fight.do("Ana", Ready(Dash(), Trigger("called", text="go")))
    fight.end_turn("Ana")
    fight.gm(Call("go"))
    with pytest.raises(Unreadable, match="path"):
        fight.accept("Ana")
    with pytest.raises(Refused, match="too-far"):
        fight.accept("Ana", path=[(-x, 0) for x in range(1, 8)])
    fight.accept("Ana", path=[(-x, 0) for x in range(1, 7)])
    assert (fight["Ana"].at, fight["Ana"].budget()["reaction"]) == ((-6, 0), 0)
