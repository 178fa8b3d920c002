import re
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from tests.browser import searching
from tests.browser.reader import PHONE
from tests.support import LANGUAGES

# Floors under the measured figures, which the manual gives beside their targets.
FLOORS = {"questions": 0.85, "keywords": 0.85, "any-game": 0.9}


def first(page):
    return page.locator(".hits a").first


def ask(visit, query, game="4e", language="en"):
    return visit(f"{language}/search.html?{urlencode({'q': query, 'game': game})}", **PHONE)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_right_entry_comes_first(visit, language):
    page = visit(f"{language}/search.html")
    for name, floor in FLOORS.items():
        missed = searching.misses(page, name, language, "tuning")
        assert len(missed) <= (1 - floor) * len(searching.queries(name, language, "tuning")), missed


@pytest.mark.parametrize(
    ("language", "query", "right"),
    [
        ("en", "The fighter in my party is standing beside the orc and he is dazed, can he delay?", "dnd4e.delay.dazed$"),
        ("cs", "iniciativa", "dnd4e.initiative$"),
        ("cs", "příležitostných útocích", "dnd4e.opportunity$"),
        ("id", "pergerakan paksa", "dnd4e.forced-movement$"),
    ],
)  # fmt: skip
def test_every_word_counts_in_any_of_its_forms(visit, language, query, right):
    expect(first(ask(visit, query, language=language))).to_have_attribute("href", re.compile(right))


def test_the_sentence_that_answers_is_picked_out(visit):
    page = ask(visit, "do I provoke opportunity attacks when I teleport?")
    expect(first(page)).to_contain_text(re.compile("provoke", re.IGNORECASE))
    page.fill("#q", "can I run and then shift?")
    expect(first(page).locator("mark")).to_be_visible()


@pytest.mark.parametrize(
    "query", ["how do I level up?", "<xqzv>", "what happens when I get drunk?"]
)
def test_what_the_book_does_not_cover_is_said_first(visit, query):
    page = ask(visit, query)
    expect(first(page)).to_contain_text("Not covered")
    expect(first(page)).to_have_attribute("href", re.compile("not-covered.html"))
    expect(page.locator("xqzv, .other-games:visible")).to_have_count(0)


def test_another_game_s_answer_is_never_offered_as_hers(visit):
    page = ask(visit, "second wind", "akasha")
    expect(page.locator("#search-results a")).to_contain_text(["only for another game"])
    expect(page.locator(".other-games + .hits a").first).to_contain_text("Second wind D&D 4e")


def test_searching_by_keyboard_from_any_page(visit):
    page = visit("en/dnd4e/ready.html", width=1280)
    assert not page.evaluate(
        "performance.getEntriesByType('resource').some((one) => one.name.includes('search.json'))"
    )
    page.keyboard.press("/")
    page.keyboard.type("second wnid")
    expect(page.locator(".hits a").first).to_contain_text(
        re.compile("Second wind.*D&D 4e.*spend a healing surge")
    )
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(page).to_have_url("en/dnd4e/dying.html#dnd4e.second-wind")


def test_the_game_follows_the_page_and_holds_and_other_games_come_below(visit):
    page = visit("en/dnd5e/ready.html", **PHONE)
    page.goto("en/search.html?q=opportunity+attack")
    expect(first(page)).to_have_attribute("href", re.compile("#dnd5e.opportunity$"))
    expect(page.locator("#search-results .game.dnd4e")).to_have_count(0)
    expect(page.locator(".other-games + .hits a").first).to_contain_text("D&D 4e")
    page.get_by_role("button", name="D&D 4e").tap()
    page.goto("en/glossary.html")
    page.fill("#q", "opportunity attack")
    expect(first(page)).to_have_attribute("href", re.compile("#dnd4e.opportunity$"))


@pytest.mark.parametrize(
    ("query", "game"),
    [("cover 5e", "4e"), ("cover in 5th edition", "dnd4e"), ("cover", "5e"), ("cover", "dnd5e")],
)
def test_a_game_can_be_named_in_the_query_or_the_address(visit, query, game):
    page = ask(visit, query, game)
    expect(first(page)).to_have_attribute("href", re.compile("#dnd5e.cover$"))
    expect(page.get_by_role("button", name="D&D 5e")).to_have_attribute("aria-pressed", "true")


@pytest.mark.parametrize(
    "path",
    ["dnd4e/ready.html#dnd4e.ready.place", "clarifications/dnd4e/waiting.html#dnd4e.ready.timing"],
)
def test_a_rule_reached_by_a_link_shows_its_game(visit, path):
    expect(visit(f"en/{path}", **PHONE).locator(".this-game")).to_be_in_viewport(ratio=1)


def test_the_box_counts_the_results_and_leads_to_all_of_them(visit):
    page = visit("en/dnd4e/ready.html", **PHONE)
    page.fill("#q", "attack")
    everything = page.get_by_role("link", name=re.compile("See all"))
    count = int(re.search(r"\d+", everything.inner_text())[0])
    assert count > page.locator(".hits a").count()
    everything.tap()
    expect(page).to_have_url("en/search.html?q=attack&game=dnd4e")
    expect(page.locator(".hits a")).to_have_count(count)


@pytest.mark.parametrize(("locale", "language"), [("ko-KR", "ko"), ("fr", "en")])
def test_a_missing_page_has_search_in_her_language(visit, address, locale, language):
    page = visit("404.html", locale=locale)
    expect(page.locator("html")).to_have_attribute("lang", language)
    form = page.locator("form")
    expect(form).to_have_attribute("action", re.compile(f"/games/book/{language}/search.html$"))
    assert form.locator("input").get_attribute("name") == "q"


def test_czech_finds_dice_under_either_letter(visit):
    for die in ("d20", "k20"):
        expect(visit(f"cs/search.html?q={die}").locator(".hits a").first).to_contain_text("k20")
