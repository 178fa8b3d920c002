"""Cases in which a change of place could cost a bystander a turn."""

from rules.dnd4e import (
    ActionPoint,
    Attack,
    Call,
    Charge,
    Damage,
    Delay,
    Encounter,
    Move,
    Place,
    Ready,
    Reorder,
    RollInitiative,
    SetHp,
    Trigger,
)
from rules.dnd4e.stock import hero, monster, start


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


def test_moving_the_one_who_acts_skips_nobody():
    fight = start(hero("A", (0, 0)), hero("B", (0, 1)), monster("Orc", (2, 0)))
    fight.gm(Reorder("A"))
    fight.end_turn("A")
    assert (fight.round, fight.turn, fight.order) == (1, "B", ["B", "Orc", "A"])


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


def test_a_mover_dropped_in_an_ally_s_square_falls_back():
    fight = start(hero("A", (0, 0), hp=5, max_hp=30), hero("B", (1, 0)), monster("Orc", (2, 1)))
    fight.do("A", Move([(1, 0), (2, 0)]))
    fight.accept("Orc", dice=[15])
    assert (fight["A"].status, fight["A"].at) == ("dying", (0, 0))


def test_nobody_is_revived_under_someone_else():
    fight = start(hero("A", (0, 0)), monster("Orc", (1, 0)))
    fight.gm(Damage("Orc", 30))
    fight.gm(Place("A", (1, 0)))
    assert fight.why_not(None, SetHp("Orc", 5)).reason == "occupied"


def test_a_named_flanker_counts_when_the_partner_completes_the_flank():
    fight = start(hero("A", (1, 1)), hero("X", (3, 0)), hero("D", (0, 0)), monster("Orc", (1, 0)))
    fight.do("A", Ready(Attack("Orc"), Trigger("flanks", "D", target="Orc")))
    fight.end_turn("A")
    fight.do("X", Move([(2, 0)]))
    assert [offer.to for offer in fight.offers] == ["A"]


def test_an_action_bought_before_a_charge_cannot_follow_it():
    fight = start(hero("A", (0, 0)), monster("Orc", (3, 0)))
    fight.do("A", ActionPoint())
    fight.do("A", Charge("Orc", [(1, 0), (2, 0)]), dice=[2])
    assert fight.why_not("A", Attack("Orc")).rule == "dnd4e.charge"


def test_asking_why_not_ends_even_if_a_tie_must_be_rolled_off():
    assert Encounter(hero("A", (0, 0)), hero("B", (9, 9))).why_not(None, RollInitiative()) is None
