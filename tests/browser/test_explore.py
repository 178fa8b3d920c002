"""The boards to explore, on a small phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.reader import PHONE


def square(board, x, y):
    return board.get_by_role("button", name=f"Column and row {x + 1}, {y + 1}")


@pytest.mark.parametrize(
    ("page", "at", "answer"),
    [
        ("flanking", (2, 2), "Helia flanks"),
        ("flanking", (3, 3), "does not cross"),
        ("flanking", (0, 0), "not adjacent"),
        ("cover", (6, 0), "no cover"),
        ("cover", (0, 1), "no line of effect"),
        ("areas", (3, 3), "It catches Džeian and the orc."),
    ],
)
def test_a_tap_shows_that_squares_answer(visit, page, at, answer):
    board = visit(f"en/dnd4e/{page}.html", **PHONE).locator(".explore").first
    square(board, *at).tap()
    expect(board.locator(".answers p:visible")).to_contain_text(answer)
    assert square(board, *at).bounding_box()["width"] >= 40


def test_the_arrow_keys_step_over_a_figure(visit):
    board = visit("en/dnd4e/flanking.html").locator(".explore")
    square(board, 2, 1).press("ArrowRight")
    expect(square(board, 5, 1)).to_be_focused()
    expect(square(board, 5, 1)).to_have_attribute("aria-pressed", "true")
