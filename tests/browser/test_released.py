"""What a reader's browser kept under release 1.0.0, and the links that it made, still open."""

import json

from playwright.sync_api import expect

import rules
from tests.browser.gm import GM
from tests.released.freeze import ending
from tests.support import ROOT

KEPT = json.loads((ROOT / "tests/released/1.0.0/browser.json").read_text(encoding="utf-8"))


def saved(gm):
    with gm.page.expect_download() as download:
        gm.tap("#table-save")
    return download.value.path().read_text(encoding="utf-8")


def test_a_shared_link_opens_whole_and_can_be_upgraded(visit, has_table):
    page = visit(f"en/{KEPT['shared']}", has_touch=True)
    gm = GM(page)
    expect(page.locator("#table-status")).to_contain_text("Round")
    assert ending(rules.load(saved(gm))) == KEPT["ending"]
    gm.tap("[data-fold=gm] > summary")
    gm.tap("[data-do=upgrade]")
    file = json.loads(saved(gm))
    assert (file["format"], file["steps"][-1]["do"]) == (1, "upgrade")


def test_a_stored_fight_and_stored_house_rules_come_back(visit, has_table):
    page = visit("en/about.html", has_touch=True)
    page.evaluate("(kept) => Object.assign(localStorage, kept)", KEPT["storage"])
    gm = GM(page, "en/table.html")
    expect(page.locator("#table-status")).to_contain_text("Round")
    assert ending(rules.load(saved(gm))) == KEPT["ending"]
    page.goto("en/dnd4e/ready.html")
    expect(page.locator(".at-your-table").first).to_be_visible()


def test_a_house_rule_link_sets_every_ruling_that_it_names(visit):
    page = visit(f"en/{KEPT['house rules']}")
    for pair in KEPT["house rules"].partition("=")[2].split(","):
        id, option = pair.split(":")
        expect(page.locator(f'[name="{id}"][value="{option}"]')).to_be_checked()
