"""4e: opportunity attacks."""

import pytest

from rules.dnd4e import Apply, Attack, Delay, Effect, Move, Place, Shift
from tests.asking import offers, told
from tests.dnd4e.scenes import AWAY, BOW, trio


@pytest.mark.parametrize(
    ("who", "condition", "offered"),
    [
        ("Orc", "prone", True),
        ("Orc", "dazed", False),
        ("Orc", "stunned", False),
        ("Orc", "blinded", False),
        ("Ana", "invisible", False),
    ],
)
def test_an_opportunity_attack_needs_someone_alert_who_sees(who, condition, offered):
    fight = trio()
    fight.gm(Apply(who, Effect("hex", condition=condition)))
    fight.do("Ana", AWAY)
    assert offers(fight) == [("Orc", "opportunity")] * offered


def test_allies_and_shifts_provoke_nothing():
    for fight, command in ((trio(orc={"side": "party"}), AWAY), (trio(), Shift(((-1, 0),)))):
        fight.do("Ana", command)
        assert offers(fight) == []


def test_one_opportunity_attack_a_turn_leaves_the_immediate_action():
    fight = trio()
    fight.do("Ana", Move(((0, 1), (1, 1), (2, 2))))
    fight.decline("Orc")
    assert (fight["Ana"].at, fight.offers[0].question.facts) == ((0, 1), {"target": "Ana"})
    fight.accept("Orc", dice=[2])
    assert (fight["Ana"].at, offers(fight)) == ((2, 2), [])
    assert told(fight, "opportunity") == [{"by": "Orc"}]
    assert fight["Orc"].budget()["immediate"] == 1


@pytest.mark.parametrize(("is_monster", "turn"), [(True, "Orc"), (False, "Ana")])
def test_a_mover_who_drops_stays_put_and_only_death_ends_the_turn(is_monster, turn):
    fight = trio(ana=dict(hp=5, max_hp=30, monster=is_monster))
    fight.do("Ana", AWAY)
    fight.accept("Orc", dice=[15])
    assert (fight["Ana"].at, fight.turn) == ((0, 0), turn)


def test_a_paused_shot_keeps_its_dice_unless_the_archer_drops():
    for face, totals in ((2, [7, 23]), (15, [20])):
        fight = trio(ana=dict(hp=5, max_hp=30, powers=(BOW,)))
        fight.do("Ana", Attack("Orc", "bow"), [18])
        fight.accept("Orc", dice=[face])
        assert [attack["total"] for attack in fight.attacks] == totals


def test_a_resumed_turn_is_a_new_turn_for_opportunity_attacks():
    fight = trio()
    fight.gm(Place("Bo", (2, 0)))
    fight.do("Ana", Delay())
    fight.end_turn("Orc")
    fight.decline("Ana")
    fight.do("Bo", Move(((3, 0),)))
    fight.accept("Orc", dice=[2])
    fight.end_turn("Bo")
    fight.accept("Ana")
    fight.do("Ana", AWAY)
    assert offers(fight) == [("Orc", "opportunity")]
