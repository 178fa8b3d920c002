"""A Python caller's slips get the same clear errors as a file's."""

import json
import unicodedata

import pytest

import rules
from rules import Unreadable, akasha, dnd4e
from rules.akasha import stock
from rules.core.file import limits
from rules.dnd4e import Add, Attack, Damage, Effect, Encounter, RollInitiative, Trigger
from rules.dnd4e.stock import hero, monster, start
from rules.narration.narrator import Narrator
from tests.dnd4e.scenes import duel


@pytest.mark.parametrize(
    ("slip", "words"),
    [
        (lambda fight: Trigger("Moves", "Orc"), "Did you mean “moves”?"),
        (lambda fight: Trigger(["moves"], "Orc"), "on: "),
        (lambda fight: fight.do("Ana", "attack"), "do: Expected a command, not 'attack'."),
        (lambda fight: fight.do("Ana", Attack), "Expected a command"),
        (lambda fight: fight.gm({"do": "end_fight"}), "Expected a command"),
        (lambda fight: fight.why_not("Ana", None), "Expected a command"),
        (lambda fight: fight.do("Ana", Attack("Orc"), dice=12), "dice: Expected a list"),
        (lambda fight: fight.accept("Ana", path=3), "path: Expected a list"),
        (lambda fight: fight.gm(dnd4e.Apply("Ana", Effect("x", until=3))), "effect.until: "),
        (lambda fight: fight["Anna"], "Did you mean “Ana”?"),
        (lambda fight: fight.commands("Anna"), "Did you mean “Ana”?"),
        (lambda fight: Encounter("Ana"), "combatants[0]: Expected an object"),
        (
            lambda fight: Encounter(hero("A", (0, 0), powers=["bow"])),
            "powers[0]: Expected an object",
        ),
        (lambda fight: Encounter(rulings=["interrupt"]), "rulings: Expected an object"),
        (lambda fight: rules.load({"format": 2}), "Expected text"),
    ],
)
def test_a_slip_is_named(slip, words):
    with pytest.raises(Unreadable) as caught:
        slip(duel())
    assert words in Narrator("dnd4e").locate(caught.value)


def test_an_unknown_name_is_still_a_key_error():
    with pytest.raises(KeyError):
        duel()["Nobody"]


@pytest.mark.parametrize("name", [unicodedata.normalize("NFD", "헬리아"), "Ana "])
def test_a_combatant_answers_to_the_name_that_it_was_made_with(name):
    fight = start(hero(name, (0, 0)), monster("Orc", (1, 0)))
    assert (fight[name].hp, fight.commands(name)["attack"]) == (30, None)
    assert fight.explain(name, Attack("Orc")).defence == 15


def test_dice_that_always_tie_are_an_error_and_change_nothing():
    tied = Encounter(hero("Ana", (0, 0)), monster("Orc", (1, 0)))
    sneaking = stock.start(
        stock.hero("Mira", hidden=True), stock.foe("Thug"), rulings={"akasha.opposed.tie": "reroll"}
    )
    tied.roller = sneaking.roller = lambda roll: 10
    with pytest.raises(Unreadable, match="endless-dice"):
        tied.gm(RollInitiative())
    with pytest.raises(Unreadable, match="endless-dice"):
        sneaking.do("Mira", akasha.Sneak("Thug", "far"))
    assert (tied.order, sneaking["Mira"].budget()["ap"]) == ([], 30)


def test_a_roller_s_true_or_float_is_saved_as_a_face():
    fight = duel(damage="d6")
    fight.roller = lambda roll: 12.0 if roll.purpose == "attack" else True
    fight.do("Ana", Attack("Orc"))
    assert rules.load(fight.save())["Orc"].hp == 29


def test_a_long_fight_is_saved_without_spaces_and_one_too_long_is_not_saved(monkeypatch):
    fight = duel()
    for _ in range(50):
        fight.gm(Damage("Orc", 0))
    monkeypatch.setattr(limits, "FILE_BYTES", len(fight.save()) - 1)
    assert len(rules.load(fight.save()).events) == len(fight.events)
    monkeypatch.setattr(limits, "FILE_BYTES", len(fight.save()) - 1)
    with pytest.raises(Unreadable, match="file-too-large"):
        fight.save()


def test_unplayed_steps_that_need_an_undone_newcomer_are_not_saved_unreadably():
    fight = duel()
    fight.gm(Add(monster("Wolf", (5, 5))))
    document = json.loads(fight.save())
    document["steps"].append({"by": "Wolf", "do": "end_turn"})
    fight = rules.load(json.dumps(document))
    fight.undo()
    with pytest.raises(Unreadable, match="Wolf"):
        fight.save()
    fight.redo()
    assert rules.load(fight.save()).stopped.reason == "not-your-turn"
