"""Fights that a release saved. They must always play to the same end, so never edit them."""

import gzip
import json
from pathlib import Path

import pytest

import rules
from tests.released.freeze import ending

FOLDER = Path(__file__).parent
CORPUS = gzip.decompress((FOLDER / "format-1.jsonl.gz").read_bytes()).splitlines()
PARTS = 6


@pytest.mark.parametrize("part", range(PARTS))
def test_a_format_1_fight_ends_as_it_did(part):
    for number in range(part, len(CORPUS), PARTS):
        frozen = json.loads(CORPUS[number])
        fight = rules.load(json.dumps(frozen["encounter"]))
        assert ending(fight) == frozen["ending"], f"fight {number}"
        assert json.loads(fight.save()) == frozen["encounter"], f"fight {number}"
