"""Rule first: the folds, and the switches for the examples, the Python and the colours."""

import pytest
from playwright.sync_api import expect

from tests.browser.reader import PHONE, entry, flip, near, scroll_to, settle, top

FLANKING, FOLDED = "en/dnd4e/flanking.html", "dnd4e.flanking.large"
SHIFTS = """() => new Promise((done) => {
  const observer = new PerformanceObserver(() => {});
  observer.observe({ type: "layout-shift", buffered: true });
  done(observer.takeRecords().reduce((sum, one) => sum + one.value, 0));
})"""


@pytest.mark.parametrize("scripts", [True, False])
def test_a_rule_shows_one_example_and_folds_the_rest(visit, scripts):
    page = visit(FLANKING, java_script_enabled=scripts, **PHONE)
    expect(page.locator(".example:visible")).to_have_count(1)
    page.locator(".more > summary").first.tap()
    expect(entry(page, FOLDED)).to_be_visible()


def test_a_link_opens_the_fold_that_holds_its_example(visit):
    page = visit(f"{FLANKING}#{FOLDED}", **PHONE)
    expect(entry(page, FOLDED).locator(".rubric")).to_be_in_viewport()
    page = visit(FLANKING, **PHONE)
    page.evaluate(f"location.hash = '{FOLDED}'")
    expect(entry(page, FOLDED).locator(".rubric")).to_be_in_viewport()


@pytest.mark.parametrize(("width", "shown"), [(390, False), (1280, True)])
def test_the_questions_are_folded_on_a_phone(visit, width, shown):
    page = visit("en/dnd4e/opportunity.html", width=width)
    expect(page.locator(".asked li").first).to_be_visible(visible=shown)


def test_rules_only_hides_every_example_but_one_that_is_asked_for(visit):
    page = visit(f"{FLANKING}#{FOLDED}", **PHONE)
    flip(page, "Rules only")
    expect(page.locator(".example:visible, .more:visible")).to_have_count(0)
    page.goto("en/dnd4e/fight.html")
    expect(page.locator(".example:visible")).to_have_count(0)
    page.goto(f"{FLANKING}#{FOLDED}")
    expect(page.locator(".example:visible")).to_have_id(FOLDED)
    page.get_by_role("button", name="Show them").tap()
    page.goto("en/dnd4e/fight.html")
    expect(page.locator(".example").first).to_be_visible()


def test_one_switch_shows_the_python(visit):
    page = visit(FLANKING, **PHONE)
    expect(page.locator("details.code:visible")).to_have_count(0)
    flip(page, "Show Python")
    expect(page.locator(".rule > details.code pre").first).to_be_visible()
    page.goto("ko/akasha/melee.html")
    expect(page.locator(".example details.code pre").first).to_be_visible()
    expect(page.locator("[name=python]")).to_be_checked()


def test_the_colours_follow_the_device_until_the_switch_says_otherwise(visit):
    def is_dark():
        return page.evaluate(
            "getComputedStyle(document.body).backgroundColor.match(/\\d+/)[0] < 99"
        )

    page = visit(FLANKING, color_scheme="dark", **PHONE)
    assert is_dark()
    flip(page, "Dark mode")
    for address in (FLANKING, "manual/index.html", "status.html", FLANKING):
        assert not is_dark()
        page.goto(address)
    flip(page, "Dark mode")
    assert is_dark()
    page.emulate_media(color_scheme="light")
    assert not is_dark()


def test_the_switches_hold_before_any_script_is_fetched(visit):
    page = visit(FLANKING, **PHONE)
    for switch in ("Rules only", "Show Python", "Dark mode"):
        flip(page, switch)
    page.route("**/*.js", lambda route: route.abort())
    page.reload()
    expect(page.locator(".example:visible")).to_have_count(0)
    expect(page.locator(".rule > details.code pre").first).to_be_visible()
    expect(page.locator("html")).to_have_css("color-scheme", "dark")


@pytest.mark.parametrize("width", [390, 1280])
def test_nothing_jumps_as_a_page_loads(visit, width):
    page = visit("cs/dnd4e/ready.html#dnd4e.ready.place", width=width)
    settle(page)
    assert page.evaluate(SHIFTS) == 0


@pytest.mark.parametrize("switch", ["Rules only", "Show Python"])
def test_a_switch_keeps_the_reader_s_place(visit, switch):
    page = visit("en/dnd4e/turn.html", **PHONE)
    page.add_style_tag(content="* { overflow-anchor: none }")  # as in Safari
    answer = entry(page, "dnd4e.ongoing").locator(".answer")
    scroll_to(answer, 120)
    for _ in range(2):
        flip(page, switch)
        assert top(answer) == near(120)


def test_hiding_the_example_being_read_leads_to_its_rule(visit):
    page = visit("en/dnd4e/ready.html", **PHONE)
    scroll_to(entry(page, "dnd4e.ready.helia"), -150)
    flip(page, "Rules only")
    expect(entry(page, "dnd4e.ready").locator("h2")).to_be_in_viewport()


def test_the_switches_work_with_no_storage(visit):
    page = visit(FLANKING, **PHONE)
    page.add_init_script(
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error() } })"
    )
    page.reload()
    flip(page, "Rules only")
    expect(page.locator(".example:visible")).to_have_count(0)
