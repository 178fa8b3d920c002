"""What a reader's browser kept under release 1.0.0, and the links that it made, still open."""

import json

from playwright.sync_api import expect

from tests.released.freeze import ending
from tests.support import ROOT

KEPT = json.loads((ROOT / "tests/released/1.0.0/browser.json").read_text(encoding="utf-8"))


def test_a_shared_link_opens_whole_and_can_be_upgraded(sit):
    gm = sit(f"en/{KEPT['shared']}")
    expect(gm["#table-status"]).to_contain_text("Round")
    assert ending(gm.fight()) == KEPT["ending"]
    gm.choose("upgrade", "gm")
    file = json.loads(gm.saved())
    assert (file["format"], file["steps"][-1]["do"]) == (1, "upgrade")


def test_a_stored_fight_and_stored_house_rules_come_back(gm, sit):
    gm.page.evaluate("(kept) => Object.assign(localStorage, kept)", KEPT["storage"])
    gm = sit()
    expect(gm["#table-status"]).to_contain_text("Round")
    assert ending(gm.fight()) == KEPT["ending"]
    gm.page.goto("en/dnd4e/ready.html")
    expect(gm.page.locator(".at-your-table:visible").first).to_be_visible()


def test_a_stored_fight_stays_in_the_list_and_plays_on_from_there(gm, sit):
    gm.page.evaluate("(kept) => Object.assign(localStorage, kept)", KEPT["storage"])
    gm.new("akasha", "Thug")
    gm.tap(gm['[data-act="resume"]'].last)
    gm.press("Undo", "Redo")
    gm = sit()
    expect(gm[".fights li"]).to_have_count(2)
    assert ending(gm.fight()) == KEPT["ending"]


def test_a_house_rule_link_sets_every_ruling_that_it_names(visit):
    page = visit(f"en/{KEPT['house rules']}")
    for pair in KEPT["house rules"].partition("=")[2].split(","):
        id, option = pair.split(":")
        expect(page.locator(f'[name="{id}"][value="{option}"]')).to_be_checked()
