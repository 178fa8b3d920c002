"""4e: cutting in, readying and delaying."""

import pytest

from rules.core.errors import Refused, Unreadable
from rules.dnd4e import (
    ActionPoint,
    Apply,
    Attack,
    Call,
    Charge,
    Damage,
    Delay,
    Effect,
    Free,
    Heal,
    Minor,
    Move,
    Place,
    Power,
    Ready,
    Shift,
    Trigger,
    TriggeredPower,
)
from rules.dnd4e.stock import effects, hero, monster, start
from tests.asking import offers, told

AWAY = Move(((-1, 0), (-2, 0)))
BOW = Power("bow", "ranged", range=9)
ATTACKED = Trigger("attacks", "enemy")
NOW = Trigger("called", text="now")
SIDESTEP = TriggeredPower("sidestep", ATTACKED, "interrupt", "shift")
PARRY = TriggeredPower("parry", ATTACKED, "interrupt", "attack")
RIPOSTE = TriggeredPower("riposte", ATTACKED, "reaction", "attack")


def trio(ana=None, orc=None, rulings=None):
    return start(
        hero("Ana", (0, 0), **ana or {}),
        monster("Orc", (1, 0), **orc or {}),
        hero("Bo", (5, 5)),
        rulings=rulings,
    )


def end_turns(fight, *names):
    for name in names:
        fight.end_turn(name)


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


def test_the_gm_can_make_an_open_offer_impossible():
    fight = trio()
    fight.do("Ana", AWAY)
    fight.gm(Place("Orc", (9, 9)))
    assert (offers(fight), fight["Ana"].at) == ([], (-2, 0))


def test_a_sidestep_goes_as_far_from_the_attacker_as_it_can():
    fight = trio(orc=dict(triggered=(SIDESTEP,)))
    fight.do("Ana", Attack("Orc"), [20])
    (offer,) = fight.offers
    assert (offer.rule.id, offer.moves) == ("dnd4e.immediate.interrupt", {"do": "shift"})
    with pytest.raises(Refused, match="too-far"):
        fight.accept("Orc", path=[(2, 0), (3, 0)])
    fight.accept("Orc")
    assert (fight["Orc"].at, fight["Orc"].budget()["immediate"]) == ((2, 0), 0)
    assert told(fight, "immediate") == [{"by": "Orc", "power": "sidestep"}]
    assert told(fight, "attack-lost") == [{"by": "Ana", "target": "Orc"}]


def test_a_sidestep_that_stays_in_reach_is_still_hit():
    fight = trio(orc=dict(triggered=(PARRY, SIDESTEP)))
    fight.do("Ana", Attack("Orc"), [15])
    assert fight.offers[0].choices == ("parry", "sidestep")
    with pytest.raises(Unreadable, match="path: not-needed"):
        fight.accept("Orc", "parry", path=[(1, 1)])
    fight.accept("Orc", "sidestep", path=[(1, 1)])
    assert (fight["Orc"].at, fight["Orc"].hp) == ((1, 1), 25)


def test_a_power_that_cannot_be_used_is_not_offered():
    fight = trio(ana=dict(powers=(BOW,)), orc=dict(triggered=(SIDESTEP, RIPOSTE)))
    fight.gm(Place("Orc", (3, 0)))
    fight.gm(Apply("Orc", Effect("web", condition="immobilized")))
    fight.do("Ana", Attack("Orc", "bow"), [2])
    assert offers(fight) == []


@pytest.mark.parametrize("once", [False, True])
def test_a_reaction_is_back_next_round_unless_it_is_an_encounter_power(once):
    power = TriggeredPower("riposte", ATTACKED, "reaction", "attack", once)
    fight = trio(ana=dict(triggered=(RIPOSTE,)), orc=dict(triggered=(power,)))
    fight.do("Ana", Attack("Orc"), [2])
    assert (fight.offers[0].rule.id, fight.offers[0].moves) == ("dnd4e.immediate.reaction", None)
    fight.accept("Orc", dice=[2])
    assert [attack["by"] for attack in fight.attacks] == ["Ana", "Orc"]
    fight.do("Ana", ActionPoint())
    fight.do("Ana", Attack("Orc"), [2])
    end_turns(fight, "Ana", "Orc", "Bo")
    fight.do("Ana", Attack("Orc"), [2])
    assert offers(fight) == [("Orc", "power")] * (not once)


@pytest.mark.parametrize(
    ("action", "term"),
    [(Minor(), "do-minor"), (Attack("Orc"), "do-attack"), (Charge("Orc", ((1, 1),)), "do-charge")],
)
def test_a_readied_action_is_a_mark_until_it_lapses(action, term):
    fight = trio()
    fight.do("Ana", Ready(action, NOW))
    (mark,) = fight["Ana"].marks()
    assert (mark.name, mark.facts["action"].name) == ("readying", term)
    assert told(fight, "ready") == [{"by": "Ana", **mark.facts}]
    assert fight.why_not("Ana", Ready(action, NOW)).reason == "no-action"
    fight.gm(Call("now"))  # never on your own turn
    end_turns(fight, "Ana", "Orc", "Bo")
    assert (list(fight["Ana"].marks()), told(fight, "ready-lapses")) == ([], [{"who": "Ana"}])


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


def test_a_new_place_still_to_come_is_skipped_once():
    fight = trio()
    fight.do("Ana", Ready(Minor(), NOW))
    fight.end_turn("Ana")
    fight.gm(Call("now", "Bo"))
    fight.accept("Ana")
    end_turns(fight, "Orc", "Bo", "Orc")
    assert (fight.order, fight.round, fight.turn) == (["Orc", "Ana", "Bo"], 2, "Ana")
    assert told(fight, "place-skipped") == [{"who": "Ana"}]


@pytest.mark.parametrize("command", [Minor(), Free("Hm"), ActionPoint()])
def test_any_action_rules_out_a_delay_until_the_next_turn(command):
    fight = trio()
    fight.do("Ana", command)
    assert fight.why_not("Ana", Delay()).reason == "already-acted"
    end_turns(fight, "Ana", "Orc", "Bo")
    assert fight.why_not("Ana", Delay()) is None


@pytest.mark.parametrize(
    ("bearer", "effect", "ends"),
    [
        ("Ana", dict(regeneration=1), True),
        ("Bo", dict(condition="invisible", source="Ana"), True),
        ("Orc", dict(condition="slowed", source="Ana"), True),
        ("Orc", dict(ongoing=1, source="Ana"), True),
        ("Orc", dict(condition="invisible", source="Ana"), False),
        ("Orc", dict(source="Ana"), False),
        ("Orc", dict(condition="slowed", source="Ana", helpful=False), False),
        ("Ana", dict(condition="slowed"), False),
        ("Ana", dict(source="Bo", helpful=True), True),
        ("Ana", dict(source="Orc", helpful=True), False),
    ],
)
def test_the_first_wave_takes_what_helps_your_side_and_the_second_the_rest(bearer, effect, ends):
    fight = trio()
    until = "target-turn-end" if bearer == "Ana" else "source-turn-end"
    fight.gm(Apply(bearer, Effect("hex", until=until, **effect)))
    end_turns(fight, "Ana", "Orc", "Bo")
    fight.do("Ana", Delay())
    assert effects(fight[bearer]) == ([] if ends else ["hex"])
    fight.end_turn("Orc")
    fight.accept("Ana")
    fight.end_turn("Ana")
    assert effects(fight[bearer]) == []


def test_a_delay_spares_help_that_is_not_due_but_nothing_sustained():
    fight = trio()
    fight.gm(Apply("Ana", Effect("blessed", helpful=True, until="target-turn-end")))
    fight.gm(Apply("Ana", Effect("fog", sustain="minor")))
    fight.do("Ana", Delay())
    assert effects(fight["Ana"]) == ["blessed"]
    assert [mark.name for mark in fight["Ana"].marks()] == ["delaying"]


def test_the_first_to_resume_closes_the_offers_until_that_turn_ends():
    fight = trio()
    fight.do("Ana", Delay())
    fight.do("Orc", Delay())
    fight.end_turn("Bo")
    assert offers(fight) == [("Ana", "resume"), ("Orc", "resume")]
    fight.accept("Orc")
    assert (offers(fight), fight.order, fight.round) == ([], ["Ana", "Bo", "Orc"], 1)
    fight.end_turn("Orc")
    assert offers(fight) == [("Ana", "resume")]
    fight.decline("Ana")
    end_turns(fight, "Ana", "Bo", "Orc")
    assert told(fight, "delay") == [{"by": "Ana"}, {"by": "Orc"}]
    assert (told(fight, "resume"), told(fight, "turn-lost")) == ([{"by": "Orc"}], [{"who": "Ana"}])
    assert told(fight, "second-wave") == [{"who": "Orc"}, {"who": "Ana"}]


def test_a_delayer_who_drops_cannot_resume_and_may_die_of_the_lost_turn():
    fight = trio(ana=dict(hp=0, max_hp=30))
    for _ in range(2):
        fight.end_turn("Ana", [1])
        fight.end_turn("Orc")
        if fight.round == 2:
            fight.gm(Heal("Ana", 1))
        fight.end_turn("Bo")
    fight.do("Ana", Delay())
    fight.gm(Damage("Ana", 1))
    fight.end_turn("Orc")
    fight.end_turn("Bo", [1])
    assert (fight["Ana"].status, fight.round, fight.turn) == ("dead", 4, "Orc")
    assert [one["by"] for one in told(fight, "turn")][-2:] == ["Bo", "Orc"]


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
