"""Fights that a release saved. They must always play to the same end, so never edit them."""

import gzip
import json
from pathlib import Path

import pytest

import rules
from rules import games
from rules.narration import report
from rules.narration.narrator import Narrator
from tests.released.freeze import ending

FOLDER = Path(__file__).parent / "1.0.0"
CORPUS = gzip.decompress((FOLDER / "fights.jsonl.gz").read_bytes()).splitlines()
SYSTEMS = ["akasha", "dnd4e", "dnd5e"]


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_format_1_fight_ends_as_it_did(system):
    own = [one for one in map(json.loads, CORPUS) if one["encounter"]["system"] == system]
    assert len(own) == 100
    for number, frozen in enumerate(own):
        fight = rules.load(json.dumps(frozen["encounter"]))
        assert ending(fight) == frozen["ending"], f"fight {number}"
        assert json.loads(fight.save()) == frozen["encounter"], f"fight {number}"


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_file_as_the_release_laid_it_out_opens(system):
    text = (FOLDER / f"{system}.json").read_text(encoding="utf-8")
    ends = json.loads((FOLDER / "outcomes.txt").read_text(encoding="utf-8"))[system]
    fight = rules.load(text)
    assert fight.stopped is None
    now = report.outcome(fight.record, Narrator(system))["combatants"]
    assert {name: {key: now[name][key] for key in one} for name, one in ends.items()} == ends
    assert json.loads(fight.save())["steps"] == json.loads(text)["steps"]


def test_each_released_ruling_keeps_its_options_and_its_default():
    """A house-rule link and a hand-written file both leave the defaults out."""
    released = json.loads((FOLDER / "browser.json").read_text(encoding="utf-8"))["rulings"]
    for id, options in released.items():
        now = games.encounter_type(id.partition(".")[0]).game.rulings[id].options
        assert (now[0], set(options) <= set(now)) == (options[0], True), id
