"""4e: delaying."""

import pytest

from rules.dnd4e import ActionPoint, Add, Apply, Damage, Delay, Effect, Free, Heal, Minor
from rules.dnd4e.stock import effects, hero
from tests.asking import offers, told
from tests.dnd4e.scenes import duel, end_turns, trio, why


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
    assert [mark.name for mark in fight["Ana"].states()] == ["delaying"]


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
