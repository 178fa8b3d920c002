"""4e: readied actions."""

import pytest

from rules.core.errors import Refused
from rules.dnd4e import ActionPoint, Attack, Call, Charge, Delay, Minor, Move, Ready, Shift, Trigger
from rules.dnd4e.stock import hero, monster, start
from tests.asking import offers, told
from tests.dnd4e.scenes import BOW, afflict, duel, end_turns, trio, why

ORC_MOVES = Trigger("moves", "Orc")
NOW = Trigger("called", text="now")


@pytest.mark.parametrize(
    ("action", "term"),
    [(Minor(), "do-minor"), (Attack("Orc"), "do-attack"), (Charge("Orc", ((1, 1),)), "do-charge")],
)
def test_a_readied_action_is_a_mark_until_it_lapses(action, term):
    fight = trio()
    fight.do("Ana", Ready(action, NOW))
    (mark,) = fight["Ana"].states()
    assert (mark.name, mark.facts["action"].name) == ("readying", term)
    assert told(fight, "ready") == [{"by": "Ana", **mark.facts}]
    assert fight.why_not("Ana", Ready(action, NOW)).reason == "no-action"
    fight.gm(Call("now"))  # never on your own turn
    end_turns(fight, "Ana", "Orc", "Bo")
    assert (list(fight["Ana"].states()), told(fight, "ready-lapses")) == ([], [{"who": "Ana"}])


def test_a_second_ready_replaces_the_first_and_says_so():
    fight = duel()
    assert why(fight, Ready(Attack("Ana"), ORC_MOVES)) == "ready: self-target"
    fight.do("Ana", Ready(Attack("Orc"), ORC_MOVES))
    fight.do("Ana", ActionPoint())
    fight.do("Ana", Ready(Attack("Orc"), Trigger("attacks", "Orc")))
    assert told(fight, "ready-lapses") == [{"who": "Ana"}]


def test_a_readied_shot_provokes_as_it_is_readied_and_as_it_is_used():
    fight = trio(ana=dict(powers=(BOW,)))
    fight.do("Ana", Ready(Attack("Orc", "bow"), NOW))
    fight.decline("Orc")
    end_turns(fight, "Ana", "Orc")
    fight.gm(Call("now"))
    fight.accept("Ana", dice=[15])
    assert offers(fight) == [("Orc", "opportunity")]
    fight.decline("Orc")
    assert (fight["Orc"].hp, fight.order) == (25, ["Orc", "Ana", "Bo"])
    assert told(fight, "readied") == [{"by": "Ana"}]
    assert told(fight, "new-place") == [{"who": "Ana", "target": "Bo"}]
    assert (fight["Ana"].readied, fight["Ana"].budget()["immediate"]) == (None, 0)


def test_a_readied_attack_is_not_offered_out_of_reach():
    fight = trio()
    fight.do("Ana", Ready(Attack("Orc"), Trigger("moves", "Orc")))
    fight.end_turn("Ana")
    fight.do("Orc", Shift(((2, 0),)))
    assert offers(fight) == []
    fight.do("Orc", Shift(((1, 1),)))
    assert offers(fight) == [("Ana", "readied")]


def test_a_readied_move_can_be_steered_within_the_rules():
    fight = trio()
    fight.do("Ana", Ready(Shift(((-1, 0),)), NOW))
    fight.end_turn("Ana")
    fight.gm(Call("now"))
    assert fight.offers[0].moves["do"] == "shift"
    with pytest.raises(Refused, match="too-far"):
        fight.accept("Ana", path=[(0, 1), (0, 2)])
    fight.accept("Ana", path=[(0, 1)])
    assert fight["Ana"].at == (0, 1)


@pytest.mark.parametrize(("path", "end"), [((), (0, 2)), ([(-1, 0)], (-1, 0))])
def test_a_readied_move_goes_round_what_is_now_in_its_way(path, end):
    fight = duel(orc=(1, 1))
    fight.do("Ana", Ready(Move([(0, 1), (0, 2)]), ORC_MOVES))
    fight.end_turn("Ana")
    fight.do("Orc", Shift([(0, 1)]))
    fight.accept("Ana", path=path)
    assert fight["Ana"].at == end


def test_the_immobilized_are_offered_no_readied_move():
    fight = duel(orc=(3, 0))
    fight.do("Ana", Ready(Move([(0, 1)]), ORC_MOVES))
    fight.end_turn("Ana")
    afflict(fight, "Ana", "immobilized")
    fight.do("Orc", Shift([(4, 0)]))
    assert offers(fight) == []


def test_a_readied_charge_finds_its_way_to_a_target_that_has_moved():
    fight = duel(orc=(5, 0))
    fight.do("Ana", Ready(Charge("Orc", [(1, 0), (2, 0), (3, 0), (4, 0)]), ORC_MOVES))
    fight.end_turn("Ana")
    fight.do("Orc", Shift([(4, 0)]))
    fight.accept("Ana", dice=[9])
    assert (fight["Ana"].at, fight.attacks[0]["total"]) == ((3, 0), 15)


def test_no_readied_charge_at_a_target_that_has_come_too_close():
    fight = duel(orc=(3, 0))
    fight.do("Ana", Ready(Charge("Orc", [(1, 0), (2, 0)]), ORC_MOVES))
    fight.end_turn("Ana")
    fight.do("Orc", Shift([(2, 0)]))
    assert offers(fight) == []


def test_a_new_place_still_to_come_is_skipped_once():
    fight = trio()
    fight.do("Ana", Ready(Minor(), NOW))
    fight.end_turn("Ana")
    fight.gm(Call("now", "Bo"))
    fight.accept("Ana")
    end_turns(fight, "Orc", "Bo", "Orc")
    assert (fight.order, fight.round, fight.turn) == (["Orc", "Ana", "Bo"], 2, "Ana")
    assert told(fight, "place-skipped") == [{"who": "Ana"}]


def test_nested_readied_actions_sit_in_the_order_that_they_cut_in():
    fight = start(hero("A", (0, 0)), hero("C", (9, 9)), hero("B", (0, 1)), monster("Orc", (2, 0)))
    fight.do("A", Ready(Attack("Orc"), Trigger("adjacent", "Orc")))
    fight.end_turn("A")
    fight.end_turn("C")
    fight.do("B", Ready(Attack("Orc"), Trigger("attacks", "A")))
    fight.end_turn("B")
    fight.do("Orc", Move([(1, 0)]))
    fight.accept("A", dice=[2])
    fight.accept("B", dice=[2])
    assert fight.order == ["C", "B", "A", "Orc"]


def test_a_readied_action_between_turns_skips_nobody_else():
    fight = start(hero("D", (5, 5)), hero("A", (0, 0)), hero("B", (0, 1)), monster("Orc", (1, 0)))
    fight.do("D", Delay())
    fight.do("A", Ready(Attack("Orc"), Trigger("called", text="now")))
    fight.end_turn("A")
    fight.gm(Call("now", who="Orc"))
    fight.accept("A", dice=[2])
    fight.decline("D")
    assert fight.turn == "B"
    fight.end_turn("B")
    fight.decline("D")
    assert (fight.round, fight.turn) == (1, "Orc")
