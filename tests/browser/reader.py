"""What a reader does with a page on her phone."""

import pytest

PHONE = {"width": 390, "height": 664, "has_touch": True}


def entry(page, id):
    return page.locator(f'[id="{id}"]')


def top(locator):
    return locator.evaluate("(one) => one.getBoundingClientRect().top")


def near(position):
    return pytest.approx(position, abs=2)


def scroll_to(locator, below_top=60):
    locator.evaluate("(one, gap) => scrollBy(0, one.getBoundingClientRect().top - gap)", below_top)


def tap(page, locator):
    """Taps where it is. Playwright's own tap may scroll first, which would hide a jump."""
    box = locator.bounding_box()
    assert 0 <= box["y"] < page.viewport_size["height"]
    page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def flip(page, switch):
    tap(page, page.locator(".menu"))
    page.get_by_role("switch", name=switch).tap()
    page.tap(".scrim")


def settle(page):
    """Waits for the page to load and be drawn, so that any late scroll has happened."""
    page.wait_for_load_state()
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
