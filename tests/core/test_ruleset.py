"""A fight consults the rules of its format, until the GM upgrades it."""

import json

import pytest

import rules
from rules import Unreadable
from rules.core import conditions, rule
from rules.dnd4e import Amend, Attack, Encounter, Minor, Upgrade
from rules.dnd4e.conditions.declared import SLOWED, Condition
from rules.dnd4e.stock import hero
from tests.asking import named
from tests.dnd4e.scenes import afflict, duel, why


def in_format_1(fight):
    return rules.load(json.dumps(json.loads(fight.save()) | {"format": 1}))


@pytest.fixture
def newer(monkeypatch):
    """A rule that came with format 2, for as long as the test lasts."""
    before = dict(rule.SINCE)
    monkeypatch.setitem(conditions.DECLARED, "dnd4e", list(conditions.DECLARED["dnd4e"]))
    yield rule.Rule("dnd4e.high-ground", since=2)
    del rule.RULES["dnd4e.high-ground"]
    for code in rule.SINCE.keys() - before.keys():
        del rule.SINCE[code]
    rule.SINCE.update(before)


def test_a_new_fight_is_format_2_and_needs_no_upgrade():
    assert json.loads(duel().save())["format"] == 2
    assert why(duel(), Upgrade(), None) == "gm: up-to-date"


def test_a_new_modifier_is_one_function_and_counts_from_the_upgrade_on(newer, monkeypatch):
    @newer
    def high_ground(fight, swing):
        return newer.gives(1) if swing.attacker.at[0] < swing.target.at[0] else None

    monkeypatch.setattr(Encounter.game, "to_hit", (*Encounter.game.to_hit, high_ground))
    assert named(duel().explain("Ana", Attack("Orc"))) == [("dnd4e.high-ground", 1)]
    fight = in_format_1(duel())
    fight.do("Ana", Attack("Orc"), [9])
    fight.gm(Upgrade())
    fight.end_turn("Ana")
    fight.end_turn("Orc")
    fight.do("Ana", Attack("Orc"), [9])
    again = rules.load(fight.save())
    assert [one["total"] for one in again.attacks] == [14, 15]
    assert json.loads(again.save())["format"] == 1


def test_a_newer_clause_of_a_condition_waits_for_the_upgrade(newer):
    Condition("slowed", SLOWED, attack=-1, since=2)
    fight = in_format_1(duel())
    afflict(fight, "Ana", "slowed")
    assert named(fight.explain("Ana", Attack("Orc"))) == []
    fight.gm(Upgrade())
    assert named(fight.explain("Ana", Attack("Orc"))) == [("dnd4e.conditions.slowed", -1)]
    fight.undo()
    assert named(fight.explain("Ana", Attack("Orc"))) == []


def test_a_newer_command_is_refused_in_words_until_then(newer):
    rule.SINCE[Minor] = newer.since
    fight = in_format_1(duel())
    assert "minor" not in fight.commands("Ana")
    with pytest.raises(Unreadable, match="needs-upgrade"):
        fight.do("Ana", Minor())
    fight.gm(Upgrade())
    fight.do("Ana", Minor())
    assert rules.load(fight.save())["Ana"].budget()["minor"] == 0


def test_in_format_1_a_grab_outlives_an_amendment():
    fight = duel()
    afflict(fight, "Ana", "grabbed", source="Orc")
    fight.gm(Amend(hero("Ana", (5, 5))))
    assert (fight["Ana"].has("grabbed"), in_format_1(fight)["Ana"].has("grabbed")) == (False, True)
