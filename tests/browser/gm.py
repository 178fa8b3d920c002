"""A GM at the table, who only taps and types."""

import json
import time

from playwright.sync_api import expect

import rules
from rules.narration.narrator import Narrator

END, AND_END, YES = '[data-do="end_turn"]', '[data-commit="end"]', '[data-do="accept"]'

# Scrolls a square into view, as a finger would, and gives its middle.
SQUARE = """(field, [x, y]) => {
  const floor = field.querySelector("[data-first]");
  const [[left, top], cell] = [floor.dataset.first.split(","), floor.dataset.cell];
  const middle = () => new DOMPoint(
    floor.x.baseVal.value + (x - left + 0.5) * cell, floor.y.baseVal.value + (y - top + 0.5) * cell,
  ).matrixTransform(floor.getScreenCTM());
  const seen = ({ x, y }) => field.contains(document.elementFromPoint(x, y));
  if (!seen(middle())) field.scrollIntoView({ block: "center" });
  const box = field.getBoundingClientRect();
  if (!seen(middle())) field.scrollBy(middle().x - box.x - box.width / 2, middle().y - box.y - box.height / 2);
  if (!(document.elementFromPoint(middle().x, middle().y) instanceof SVGElement)) throw new Error("off the board");
  return [middle().x, middle().y];
}"""
# Waits for as long as a tap here would be the second half of a double tap.
PAUSE = """([x, y]) => new Promise((done) => {
  const { clientX, clientY, timeStamp } = window.lastTap ?? {};
  addEventListener("click", (event) => event.detail && (window.lastTap = event), { capture: true, once: true });
  setTimeout(done, Math.hypot(x - clientX, y - clientY) < 40 ? timeStamp + 450 - performance.now() : 0);
})"""


class GM:
    def __init__(self, page, address=None, *, wait=True):
        self.page, self.taps = page, 0
        if address:
            page.goto(address)
        if wait:
            self.ready()

    def ready(self):
        self.page.wait_for_selector("#table[data-ready]", state="attached", timeout=120_000)
        self.settled()

    def settled(self):
        self.page.wait_for_function("document.querySelector('#table').ariaBusy === 'false'")

    def __getitem__(self, selector):
        return self.page.locator(f"#table {selector}")

    def place_of(self, target):
        """`target` is a square, a selector or a locator."""
        if isinstance(target, tuple):
            return self[".field"].evaluate(SQUARE, target)
        control = (self[target] if isinstance(target, str) else target).first
        control.tap(trial=True)
        box = control.bounding_box()
        return [box["x"] + box["width"] / 2, box["y"] + box["height"] / 2]

    def tap(self, *targets):
        for target in targets:
            place = self.place_of(target)
            self.page.evaluate(PAUSE, place)
            self.page.touchscreen.tap(*place)
            self.taps += 1
            self.settled()

    def double_tap(self, target):
        """The second tap comes 150 ms later by its own clock, and finds the first one's work done."""
        x, y = place = self.place_of(target)
        self.page.evaluate(PAUSE, place)
        device, now = self.page.context.new_cdp_session(self.page), time.time()
        for when in (now, now + 0.15):
            for kind, points in (("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])):
                touch = {"type": kind, "touchPoints": points, "timestamp": when}
                device.send("Input.dispatchTouchEvent", touch)
            self.settled()

    def press(self, *names):
        for name in names:
            self.tap(self.page.locator("#table").get_by_role("button", name=name, exact=True))

    def field(self, name):
        """The last of that name, with any folds round it opened."""
        control = self[f'#table-panel [name="{name}"]'].last
        while not control.is_visible():
            self.tap("#table-panel details:not([open]) > summary")
            control.wait_for(state="attached")
        return control

    def add(self, list_name, **fields):
        self.tap(self.field(list_name).locator("> button"))
        self.fill(**fields)

    def fill(self, **fields):
        for name, value in fields.items():
            control = self.field(name)
            if isinstance(value, bool):
                control.set_checked(value)
            elif control.evaluate("(one) => one.tagName") == "SELECT":
                control.select_option(value)
            else:
                control.fill(str(value))
            self.taps += 1
            self.settled()

    def commit(self, *dice):
        self.tap(".foot .main")
        self.roll(*dice)

    def choose(self, command, menu="all"):
        """`menu` is where to look if it is not at hand: `all` or `gm`."""
        if not self[f'[data-do="{command}"]'].count():
            self.tap(f'[data-list="{menu}"]')
        self.tap(f'[data-do="{command}"]')

    def roll(self, *totals):
        for total in totals:
            if self[".faces"].count():
                self.tap(f'[data-face="{total}"]')
            else:
                self.fill(total=total)
                self.commit()

    def new(self, game, *figures):
        """Each figure is a ready-made one's name."""
        self.tap(f'[data-game="{game}"]', *(f'[data-figure="{name}"] button' for name in figures))

    def real_dice(self):
        self.tap("#table-real-dice")

    def saved(self):
        with self.page.expect_download() as download:
            self.tap("#table-save")
        return download.value.path().read_text(encoding="utf-8")

    def fight(self):
        return rules.load(self.saved())

    def matches(self, native):
        """The browser's file replays natively to the same events, and its log tells them."""
        assert self.fight().events == native.events
        record, tell = native.record, Narrator(native.game.system).tell
        steps = [tell(one.events, record.before(n)) for n, one in enumerate(record.history, 1)]
        told = [sentence.text for sentences in reversed(steps) for sentence in sentences]
        while self.page.get_by_role("button", name="Show earlier steps").count():
            self.press("Show earlier steps")
        assert self[".log .said"].all_text_contents() == told

    def open(self, content):
        """A file's bytes, its JSON or an encounter."""
        if hasattr(content, "save"):
            content = content.save().encode()
        data = content if isinstance(content, bytes) else json.dumps(content).encode()
        self["[type=file]"].set_input_files(
            {"name": "f.json", "mimeType": "application/json", "buffer": data}
        )
        expect(self["[type=file]"]).to_have_value("", timeout=120_000)
        self.settled()

    def fits_the_screen(self):
        return self.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
