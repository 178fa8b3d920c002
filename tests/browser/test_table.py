import json
import re

import pytest
from playwright.sync_api import expect

import rules
from rules import akasha, dnd4e, dnd5e
from rules.akasha import stock as akasha_cast
from rules.dnd4e import stock as cast4
from rules.dnd5e import stock as cast5
from tests.browser.gm import GM
from tests.browser.tools import hosting
from tests.support import helia

pytestmark = pytest.mark.usefixtures("has_table")


@pytest.fixture
def gm(visit):
    return GM(visit("en/table.html", has_touch=True))


def test_helia_s_flank_from_try_it(visit, violations):
    page = visit("en/dnd4e/ready.html", has_touch=True)
    assert not page.evaluate(
        "performance.getEntriesByType('resource').some((one) => one.name.includes('pyodide'))"
    )
    page.locator('[id="dnd4e.ready.helia"] .steps li').first.tap()
    page.locator('[id="dnd4e.ready.helia"] .try').tap()
    gm = GM(page)
    page.check("#table-real-dice")
    gm.do("move", path=[(2, 2)])
    gm.tap('[data-do="ready"]')
    gm.fill(on="flanks", who="ally", target="Orc")
    assert violations(page) == []
    gm.submit()
    gm.tap('[data-fold="closed true"] summary')
    expect(page.locator('[data-closed="attack"]')).to_contain_text("no standard action left")
    expect(page.locator('[data-closed="attack"] a')).to_have_attribute(
        "href", re.compile("#dnd4e.actions.budget$")
    )
    gm.do("end_turn")
    gm.do("attack", target="Helia", dice=[4])
    gm.do("end_turn")
    gm.do("move", path=[(4, 2)])
    assert violations(page) == []
    gm.do("accept", dice=[7, 3, 4, 5])
    gm.do("attack", target="Orc", dice=[8, 6])
    gm.do("end_turn")
    gm.matches(rules.load(json.dumps(helia() | {"format": 2})))
    assert page.evaluate("document.documentElement.scrollWidth") <= 390


def test_a_delay_without_being_asked_after_every_turn(gm):
    gm.new("D&D 4e", dict(name="Ana"), dict(name="Bran"), dict(name="Cat"), dict(name="Dog"))
    for command in ("begin", "delay", "end_turn"):
        gm.do(command)
    gm.press("Keep waiting")
    gm.do("end_turn")
    expect(gm.page.locator("#table-status")).to_have_text("Round 1 · Dog is to act")
    expect(gm.page.locator("#table-latest")).to_contain_text("Cat's turn ends")
    gm.press("Undo")
    expect(gm.page.locator("#table-status")).to_have_text("Round 1 · Cat is to act")
    gm.press("Redo")
    gm.press("Ana: step in after this turn")
    gm.do("end_turn")
    gm.do("accept")

    native = cast4.start(
        *(cast4.hero(name, (2 * n, 0)) for n, name in enumerate(["Ana", "Bran", "Cat", "Dog"]))
    )
    native.do("Ana", dnd4e.Delay())
    for name in ("Bran", "Cat"):
        native.end_turn(name)
        native.decline("Ana")
    native.end_turn("Dog")
    native.accept("Ana")
    gm.matches(native)


def test_a_5e_ambush(gm):
    bandit = dict(name="Bandit", side="foes", monster=True, x=4, y=1)
    gm.new("D&D 5e", dict(name="Ana", x=1, y=1, stealth=17), bandit)
    gm.do("roll_initiative")
    gm.submit()
    gm.roll(5, 18)
    expect(gm.page.locator('[data-do="attack"]')).to_have_count(0)
    gm.do("end_turn")
    gm.do("move", path=[(2, 2), (3, 1)])
    gm.do("attack", target="Bandit", advantage=True, dice=[3, 14])

    native = dnd5e.Encounter(cast5.hero("Ana", (1, 1), stealth=17), cast5.monster("Bandit", (4, 1)))
    native.gm(dnd5e.RollInitiative(), [5, 18])
    native.end_turn("Bandit")
    native.do("Ana", dnd5e.Move([(2, 2), (3, 1)]))
    native.do("Ana", dnd5e.Attack("Bandit", advantage=True), [3, 14])
    gm.matches(native)


def test_an_akasha_turn(gm):
    gm.new(
        "Akasha",
        dict(name="Mira", zone="gate", ranged=True),
        dict(name="Thug", side="foes", zone="yard"),
    )
    gm.do("begin")
    gm.do("shoot", target="Thug", dice=[12])
    gm.press("pierce")
    gm.do("move", to="yard")
    gm.do("melee", target="Thug", dice=[1])
    gm.do("accept", dice=[10, 1, -1])
    expect(gm.page.locator(".hits-due button")).to_have_count(2)
    gm.press("Deal damage: Mira (3)")
    gm.fill()
    gm.submit()

    native = akasha_cast.start(
        akasha_cast.hero("Mira", "gate", ranged=True), akasha_cast.foe("Thug")
    )
    native.do("Mira", akasha.Shoot("Thug"), [12])
    native.accept("Mira", "pierce")
    native.do("Mira", akasha.Move("yard"))
    native.do("Mira", akasha.Melee("Thug"), [1])
    native.accept("Thug", dice=[10, 1, -1])
    native.gm(akasha.Damage("Mira", 3))
    gm.matches(native)


def test_files_links_undo_and_reload_lose_nothing(visit):
    name = '<img src=x onerror="throw 1">'
    page = visit("en/table.html", has_touch=True, permissions=["clipboard-read", "clipboard-write"])
    gm = GM(page)
    gm.open(json.dumps(helia()).replace("Helia", json.dumps(name)[1:-1]).encode("utf-16"))
    expect(page.locator(".roster")).to_contain_text(name)
    assert page.locator("#table img").count() == 0
    whole = gm.saved()
    for content, words in [
        (b"{", "not valid JSON"),
        (helia() | {"format": 3}, "newer edition"),
        (b" " * 5_100_000, "too large"),
    ]:
        gm.open(content)
        expect(page.locator("#table-notice")).to_contain_text(words)
    assert gm.saved() == whole

    gm.press("Undo")
    other = GM(page.context.new_page(), page.url)
    other.press("Undo")  # and this tab's fight is none of the first one's business
    page.reload()
    expect(page.locator("#table-status")).to_have_text("Round 1 · Džeian is to act")
    gm.press("Redo")
    gm.press("Copy a link")
    expect(page.get_by_text("Link copied.")).to_be_visible()
    link = page.evaluate("navigator.clipboard.readText()")
    assert GM(visit(link.replace("/en/", "/ko/"), has_touch=True)).saved() == whole
    page.goto(link[:-40])
    expect(page.locator("#table-question")).to_contain_text("cut short")
    assert gm.saved() == whole


def test_the_gm_has_the_last_word_and_the_board_works_by_keyboard(gm):
    gm.new("D&D 4e", dict(name="Ana", x=1, y=1))
    gm.tap('[data-edit="Ana"]')
    gm.fill(hp=45)
    gm.submit()
    gm.press("Delete")
    gm.press("Undo")
    expect(gm.page.locator(".roster")).to_contain_text("HP 45 / 45")
    gm.do("walls")
    gm.tap_square((3, 3))
    gm.submit()
    gm.tap('[data-fold="rulings"] > summary')
    gm.tap('[id="dnd4e.delay.dazed:allowed"]')
    gm.do("begin")
    gm.tap('[data-fold="gm"] > summary')
    gm.do("add", name="Orc", x=5, y=1)
    gm.do("place", target="Orc", x=6, y=2)
    gm.do("apply", target="Ana", name="chill", condition="slowed", until="save")
    expect(gm.page.locator(".roster")).to_contain_text("chill (slowed, until a save ends it)")
    gm.do("remove_effect", target="Ana", effect="chill")
    gm.do("set_hp", target="Orc", hp=7)
    gm.do("reorder", target="Orc", before="Ana")
    gm.tap('[data-edit="Orc"]')
    gm.fill(ac=21)
    gm.submit()
    gm.do("walls")
    gm.tap_square((1, 3))
    gm.submit()
    gm.tap('[id="dnd4e.ready.timing:interrupt"]')
    gm.page.locator('[data-do="move"]').press("Enter")
    gm.page.wait_for_selector(".field .open")
    for key in ("ArrowRight", "ArrowDown", "Enter"):
        gm.page.keyboard.press(key)
    gm.page.wait_for_selector(".field .chosen")
    gm.page.keyboard.press("Enter")
    expect(gm.page.locator("#table-latest")).to_contain_text("Ana moves")
    gm.page.dblclick('[data-do="end_turn"]', delay=60)
    gm.settled()
    fight = rules.load(gm.saved())
    state = fight.record.state
    assert (fight.order, fight["Ana"].at, fight["Ana"].effects) == (["Orc", "Ana"], (2, 2), ())
    assert (fight["Orc"].at, fight["Orc"].hp, fight["Orc"].ac, fight.turn) == ((6, 2), 7, 21, "Orc")
    assert (fight.record.start.board.walls, state.board.walls) == (((3, 3),), ((3, 3), (1, 3)))
    assert fight.record.start.rulings["dnd4e.delay.dazed"] == "allowed"
    assert state.rulings["dnd4e.ready.timing"] == "interrupt"


def test_the_table_works_offline_after_one_visit(visit, site):
    with hosting(site) as address:
        page = visit(
            "cs/table.html#example=dnd4e.ready.helia&step=7",
            base_url=address,
            service_workers="allow",
        )
        page.wait_for_selector("[data-offer]", timeout=120_000)
        page.wait_for_function("navigator.serviceWorker.controller")
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.reload()
    page.click('[data-do="accept"]', timeout=120_000)
    expect(page.locator(".log li")).to_have_count(8)


def test_a_5e_spell_and_a_push_from_the_forms(gm):
    gm.new("D&D 5e", dict(name="Ana", x=1, y=1), dict(name="Orc", side="foes", x=2, y=1))
    gm.do("begin")
    gm.do("cast", spell="light", cantrip=True)
    gm.tap('[data-fold="gm"] summary')
    gm.tap('[data-do="push"]')
    gm.fill(source="Ana", target="Orc")
    for x in (3, 4):
        gm.page.wait_for_selector(f'.open[data-square="{x},1"]')
        gm.tap_square((x, 1))
    gm.page.wait_for_selector('.chosen[data-square="4,1"]')
    gm.submit()
    native = cast5.start(cast5.hero("Ana", (1, 1)), cast5.monster("Orc", (2, 1)))
    native.do("Ana", dnd5e.Cast("light", cantrip=True))
    native.gm(dnd5e.Push("Ana", "Orc", [(3, 1), (4, 1)]))
    gm.matches(native)
