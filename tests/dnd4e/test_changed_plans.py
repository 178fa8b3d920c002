"""4e: what happens when the board changes between declaring something and doing it."""

import pytest

from rules.dnd4e import (
    ActionPoint,
    Attack,
    Call,
    Charge,
    Damage,
    Move,
    Place,
    Power,
    Ready,
    Shift,
    Trigger,
    TriggeredPower,
)
from rules.dnd4e.stock import hero, monster, start
from tests.asking import offers, told
from tests.dnd4e.scenes import afflict, duel, why

ORC_MOVES = Trigger("moves", "Orc")


@pytest.mark.parametrize("range", [5, 10])
def test_an_area_stays_where_it_was_aimed(range):
    dodge = TriggeredPower("dodge", Trigger("attacks", "enemy"), "interrupt", "shift")
    fight = start(
        monster("Mage", (0, 0), powers=[Power("fire", "area", range=range, burst=1)]),
        hero("Ana", (5, 0), triggered=[dodge]),
        hero("Inside", (4, 1)),
        hero("Outside", (7, 0)),
    )
    fight.do("Mage", Attack("Ana", "fire"), [10, 10])
    fight.accept("Ana", path=[(6, 0)])
    assert [attack["target"] for attack in fight.attacks] == ["Ana", "Inside"]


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


def test_a_second_ready_replaces_the_first_and_says_so():
    fight = duel()
    assert why(fight, Ready(Attack("Ana"), ORC_MOVES)) == "ready: self-target"
    fight.do("Ana", Ready(Attack("Orc"), ORC_MOVES))
    fight.do("Ana", ActionPoint())
    fight.do("Ana", Ready(Attack("Orc"), Trigger("attacks", "Orc")))
    assert told(fight, "ready-lapses") == [{"who": "Ana"}]


@pytest.mark.parametrize("timing", ["interrupt", "reaction"])
@pytest.mark.parametrize(("who", "fires"), [("Orc", True), (None, True), ("Imp", False)])
def test_a_call_sets_off_a_power_that_waits_for_it(timing, who, fires):
    duck = TriggeredPower("duck", Trigger("called", "Orc", text="a shout"), timing, "shift")
    fight = start(
        monster("Orc", (3, 0)), monster("Imp", (5, 0)), hero("Ana", (0, 0), triggered=[duck])
    )
    fight.gm(Call("a shout", who))
    assert offers(fight) == [("Ana", "power")] * fires


@pytest.mark.parametrize(("taken", "end"), [(False, (0, 0)), (True, (2, 0))])
def test_a_mover_stopped_on_an_ally_is_told_where_it_ends_up(taken, end):
    fight = start(
        hero("Ana", (0, 0)), hero("Bran", (1, 0)), monster("Orc", (2, 1)), hero("Cat", (9, 9))
    )
    fight.do("Ana", Move([(1, 0), (2, 0)]))
    if taken:
        fight.gm(Place("Cat", (0, 0)))
    afflict(fight, "Ana", "immobilized")
    fight.decline("Orc")
    assert (fight["Ana"].at, told(fight, "falls-back")) == (end, [{"by": "Ana", "square": end}])


def test_nothing_more_is_told_of_a_mover_who_dies():
    fight = duel()
    fight.end_turn("Ana")
    fight.do("Orc", Move([(2, 0)]))
    fight.gm(Damage("Orc", 25))
    fight.accept("Ana", dice=[10])
    assert (fight["Orc"].status, told(fight, "move-stops")) == ("dead", [])
