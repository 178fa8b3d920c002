"""A file that someone typed reads as it was meant, or the error names the slip."""

import json

import pytest

import rules
from rules import Unreadable, akasha, dnd5e
from rules.akasha import stock
from rules.core.dice import Dice
from rules.dnd5e.stock import hero, start
from rules.narration.narrator import Narrator
from tests.support import fault, helia, rulebook


def test_sides_that_differ_only_in_case_are_one_side():
    fight = rules.load(fault("side-case"))
    assert (fight.offers, fight["Bo"].side, fight["Ana"].at) == ([], "party", (0, -1))
    fight.gm(dnd5e.Add(hero("Cy", (5, 5), side="PARTY")))
    assert fight["Cy"].side == "party"


def test_so_are_groups_zones_and_roles():
    wolves = [hero(name, (x, 0), group=name) for x, name in enumerate(("wolf", "Wolf"))]
    assert {one.group for one in map(start(*wolves).__getitem__, ("wolf", "Wolf"))} == {"wolf"}
    mira = stock.hero("Mira", "Yard", role="Priest")
    fight = stock.start(mira, stock.foe("Thug", "yard"), board=akasha.Board(escape=["YARD"]))
    commands = fight.commands("Mira")
    assert (commands["melee"], commands["flee"], commands["ritual"]) == (None, None, None)


def test_a_released_fight_that_played_the_two_as_enemies_still_opens_whole():
    document = json.loads(fault("side-case"))
    document["steps"].append({"by": "Bo", "do": "accept", "dice": [15]})
    fight = rules.load(json.dumps(document))
    assert (fight.stopped, fight["Ana"].hp) == (None, 25)
    assert rules.load(fight.save())["Ana"].hp == 25


def test_a_number_serves_for_a_word_that_is_one():
    fight = rules.load(fault("edition-number"))
    assert json.loads(fight.save())["rulings"]["dnd5e.edition"] == "2024"
    fight.gm(dnd5e.SetRuling("dnd5e.edition", 2014))
    assert fight.events[-1]["option"] == "2014"
    assert start(hero("Ana", (0, 0), side=1, group=2))["Ana"].group == "2"


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("1d6 + -1", "d6-1"), ("1d6 - -1", "d6+1"), ("1d6 + +1", "d6+1"), ("1d6 − +1", "d6-1")],
)
def test_two_signs_in_dice_make_one(typed, meant):
    assert str(Dice.parse(typed)) == meant
    assert rules.load(fault("dice-plusminus"))["Troll"].hp == 98


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('{"format": 1,\n "combatants": [1, 2,]}', "a comma after the last item, near line 2"),
        ('{"format": 1,\n}', "a comma after the last item"),
        ('{"format": 1, // ours\n "system": "dnd4e"}', "a comment at line 1, column 15"),
        ('/* ours */ {"format": 1}', "a comment at line 1, column 1"),
        ("{“format”: 1}", "a curly quote"),
        ('{"system": „dnd4e“}', "a curly quote"),
        ('{"system": "dnd4e”, "format": 1}', "a curly quote"),
        ('{"system": "dnd4e”,\n "format": 1}', "a curly quote"),
        ("{'format': 1}", "a single quote"),
        ('{"format" 1}', "not valid JSON at line 1, column 11"),
    ],
)
def test_a_slip_in_the_json_is_named(text, words):
    with pytest.raises(Unreadable) as caught:
        rules.load(text.encode())
    assert words in Narrator().locate(caught.value)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_second_byte_order_mark_does_no_harm(encoding):
    assert rules.load(("\ufeff" + json.dumps(helia())).encode(encoding))["Orc"].hp == 20


@pytest.mark.parametrize(
    "text",
    [
        fault("escape-in-error"),
        json.dumps(helia() | {"\x1b[2J": 1}),
        json.dumps(helia() | {"system": "\x9b2J"}),
        json.dumps(helia() | {"board": {"\x1b[2J": []}}),
        json.dumps(helia() | {"rulings": {"dnd4e.ready.timing": "\u202e"}}),
        '{"\\u001b[2J": 1, "\\u001b[2J": 2}',
    ],
    ids=range(6),
)
def test_no_control_character_reaches_the_terminal(text):
    run = rulebook("replay", "-", stdin=text)
    assert (run.returncode, run.stderr.strip().isprintable()) == (2, True), run.stderr


def test_nor_from_an_argument():
    assert rulebook("replay", "\x1b[2J.json").stderr.strip().isprintable()
