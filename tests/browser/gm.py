"""A GM at the table, who only taps and types."""

import json

from playwright.sync_api import expect

import rules
from rules.narration.narrator import Narrator

DOUBLE_TAP = 500  # ms; two taps on one spot within this would count as one


class GM:
    def __init__(self, page, address=None):
        self.page = page
        if address:
            page.goto(address)
        page.wait_for_selector("#table-new", timeout=120_000)

    def settled(self):
        expect(self.page.locator("#table .columns[aria-busy=true]")).to_have_count(0)

    def tap(self, selector):
        self.page.locator(selector).first.tap()
        self.settled()

    def press(self, name):
        self.page.locator("#table").get_by_role("button", name=name, exact=True).first.tap()
        self.settled()

    def tap_square(self, square):
        point = self.page.locator(".field svg").evaluate(
            """(svg, [x, y]) => {
              const axes = [...svg.querySelectorAll(".axis")];
              const column = axes.find((one) => one.getAttribute("y") === "11" && one.textContent == x);
              const row = axes.find((one) => one.getAttribute("x") === "8" && one.textContent == y);
              svg.scrollIntoView({ block: "center" });
              const [across, down] = [column, row].map((one) => one.getBoundingClientRect());
              return [across.x + across.width / 2, down.y + down.height / 2];
            }""",
            square,
        )
        self.page.touchscreen.tap(*point)

    def fill(self, **fields):
        self.page.wait_for_selector("#table form")
        for name, value in fields.items():
            control = self.page.locator(f'#table form [name="{name}"]').last
            if not control.is_visible():
                self.tap("#table form summary")
            if isinstance(value, bool):
                control.set_checked(value)
            elif control.evaluate("(one) => one.tagName") == "SELECT":
                control.select_option(value)
            else:
                control.clear()
                control.press_sequentially(str(value))

    def submit(self):
        self.tap("#table form > .buttons > button:not([type])")

    def do(self, command, dice=(), path=(), **fields):
        if command == "end_turn":
            self.page.wait_for_timeout(DOUBLE_TAP)
        self.tap(f'[data-do="{command}"]')
        for square in path:
            self.page.wait_for_selector(f'.open[data-square="{square[0]},{square[1]}"]')
            self.tap_square(square)
            self.page.wait_for_selector(f'.chosen[data-square="{square[0]},{square[1]}"]')
        if fields or path:
            self.fill(**fields)
            self.submit()
        self.roll(*dice)

    def roll(self, *dice):
        for face in dice:
            self.tap(f'[data-face="{face}"]')

    def new(self, game, *combatants):
        self.press(game)
        for combatant in combatants:
            self.do("enlist", **combatant)
        self.page.check("#table-real-dice")

    def saved(self):
        with self.page.expect_download() as download:
            self.tap("#table-save")
        return download.value.path().read_text(encoding="utf-8")

    def matches(self, native):
        """The browser's file replays natively to the same events, and its log tells them."""
        replayed = rules.load(self.saved())
        assert replayed.events == native.events
        record, tell = native.record, Narrator(native.game.system).tell
        steps = [tell(one.events, record.before(n)) for n, one in enumerate(record.history, 1)]
        told = [sentence.text for sentences in reversed(steps) for sentence in sentences]
        while self.page.get_by_role("button", name="Show earlier steps").count():
            self.press("Show earlier steps")
        assert self.page.locator(".log .said").all_text_contents() == told

    def open(self, content):
        data = content if isinstance(content, bytes) else json.dumps(content).encode()
        self.page.set_input_files(
            "#table [type=file]", {"name": "f.json", "mimeType": "application/json", "buffer": data}
        )
