"""The reader keeps her place, and always knows which game she is reading."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.reader import PHONE, entry, near, scroll_to, settle, tap, top

READY, PLACE = "dnd4e/ready.html", "dnd4e.ready.place"


@pytest.mark.parametrize("arrival", ["", "#dnd4e.ready.trigger"])
@pytest.mark.parametrize("below_top", [120, -200])
def test_the_language_switch_lands_on_the_rule_being_read(visit, arrival, below_top):
    page = visit(f"en/{READY}{arrival}", **PHONE)
    scroll_to(entry(page, PLACE), below_top)
    tap(page, page.locator("a[hreflang=ko]"))
    expect(page).to_have_url(f"ko/{READY}#{PLACE}")
    expect(entry(page, PLACE).locator("h2")).to_be_in_viewport()
    page.goto("index.html")
    expect(page).to_have_url("ko/index.html")


@pytest.mark.parametrize(
    "path", [READY, "glossary.html#term.akasha.escape-zone", "search.html?q=d20"]
)
def test_the_language_switch_keeps_an_address_that_is_still_true(visit, path):
    page = visit(f"en/{path}", **PHONE)
    tap(page, page.locator("a[hreflang=cs]"))
    expect(page).to_have_url(f"cs/{path}")


@pytest.mark.parametrize("width", [390, 1280])
def test_escape_leaves_the_page_where_it_is(visit, width):
    page = visit(f"en/{READY}#{PLACE}", width=width)
    before = top(entry(page, PLACE))
    page.keyboard.press("Escape")
    expect(page.locator("#q")).not_to_be_focused()
    page.keyboard.type("/flank")
    page.wait_for_selector(".hits a")
    page.keyboard.press("Escape")
    expect(page.locator(".found")).to_be_hidden()
    assert top(entry(page, PLACE)) == near(before)


@pytest.mark.parametrize("way_out", ["a[hreflang=cs]", ".this-game"])
def test_back_returns_to_the_place_in_an_opened_fold(visit, way_out):
    page = visit("en/akasha/melee.html#akasha.charge", **PHONE)
    page.locator(".more > summary").first.tap()
    example = entry(page, "akasha.melee.bands")
    scroll_to(example, -40)
    tap(page, page.locator(way_out))
    expect(page).not_to_have_url(re.compile("/en/akasha/melee"))
    settle(page)
    page.go_back()
    settle(page)
    expect(example).to_be_visible()
    assert top(example) == near(-40)


def test_the_drawer_closes_on_a_choice_and_back_undoes_it(visit):
    page = visit(f"en/{READY}#dnd4e.ready", **PHONE)
    start = entry(page, "dnd4e.ready.trigger")
    scroll_to(start, 200)
    tap(page, page.locator(".menu"))
    page.locator(f'.drawer a[href="#{PLACE}"]').tap()
    expect(page.locator(".drawer")).to_be_hidden()
    expect(entry(page, PLACE).locator("h2")).to_be_in_viewport()
    page.go_back()
    settle(page)
    assert top(start) == near(200)


def test_the_drawer_works_without_javascript(visit):
    page = visit(f"en/{READY}", java_script_enabled=False, **PHONE)
    page.tap(".menu")
    page.locator(".drawer").get_by_role("link", name="Akasha").tap()
    expect(page).to_have_url("en/akasha/index.html")


@pytest.mark.parametrize(
    ("path", "game"),
    [
        (f"{READY}#{PLACE}", "D&D 4e"),
        ("clarifications/dnd4e/waiting.html#dnd4e.delay.stretch", "D&D 4e"),
        ("clarifications/dnd5e.html#dnd5e.edition", "D&D 5e"),
        ("akasha/melee.html#akasha.charge", "Akasha"),
    ],
)
def test_a_rule_reached_by_a_link_shows_its_game_and_its_heading(visit, path, game):
    page = visit(f"en/{path}", **PHONE)
    bar = page.locator(".topbar")
    expect(bar.get_by_role("link", name=game)).to_be_in_viewport(ratio=1)
    assert bar.bounding_box()["height"] <= top(page.locator(":target > h2")) < 120


@pytest.mark.parametrize("width", [390, 1280])
def test_nothing_round_the_content_stops_it_sticking(visit, width):
    page = visit(f"en/{READY}", width=width)
    assert page.locator(".example").first.evaluate(
        "function free(one) { return !one || getComputedStyle(one).overflow === 'visible' && free(one.parentElement) }"
    )
    page.add_style_tag(content="h1 { height: var(--bar) }")
    heights = [page.locator(one).bounding_box()["height"] for one in ("h1", ".topbar")]
    assert heights[0] == heights[1]
