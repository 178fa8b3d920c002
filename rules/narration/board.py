"""A fight drawn as SVG. The colours are defaults that a page's style sheet may override."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from html import escape
from itertools import product
from typing import Any

from rules.core.combatant import Combatant
from rules.core.events import Event
from rules.core.file.fields import Square
from rules.core.state import State
from rules.core.terms import term
from rules.d20.grid import Board
from rules.narration.narrator import Narrator

CELL = 40
MARGIN = 16
SIDE_COLOURS = ("#1f5fae", "#b3261e", "#2e6b30", "#6b3fa0")
ZONE_WIDTH, ZONE_COLUMNS, ZONE_ROW = 132, 3, 3


@dataclass(frozen=True)
class Extent:
    columns: range
    rows: range

    @classmethod
    def around(cls, squares: Iterable[Square], margin: int = 1) -> "Extent":
        xs, ys = zip(*(list(squares) or [(0, 0)]), strict=True)
        return cls(*(range(min(axis) - margin, max(axis) + margin + 1) for axis in (xs, ys)))

    def corner(self, square: Square) -> tuple[int, int]:
        x, y = square[0] - self.columns.start, square[1] - self.rows.start
        return MARGIN + x * CELL, MARGIN + y * CELL


def on_grid(state: State[Any]) -> bool:
    return isinstance(state.board, Board)


def squares_used(states: Iterable[State[Any]]) -> set[Square]:
    used: set[Square] = set()
    for state in states:
        used.update(state.board.walls, state.board.difficult)
        used.update(*(one.space.squares for one in state.combatants.values()))
    return used


def zones_used(states: Sequence[State[Any]]) -> list[str]:
    named = [zone for state in states for link in state.board.links for zone in link]
    named += [one.zone for state in states for one in state.combatants.values()]
    named += [zone for state in states for zone in state.board.escape]
    return list(dict.fromkeys(named))


def badge(name: str) -> str:
    """Two letters for a token: `He` for Helia, `K2` for Kobold 2."""
    first, *rest = name.split()
    if rest and re.fullmatch(r"\d+|\w", rest[-1]):
        return first[0] + rest[-1][-2:]
    return first[0] + rest[-1][0] if rest else first[:2]


def side_of(state: State[Any], one: Combatant) -> int:
    """The party takes the first colour, and others as they come."""
    sides = dict.fromkeys(other.side for other in state.combatants.values())
    return sorted(sides, key=lambda side: side != "party").index(one.side) % len(SIDE_COLOURS)


def describe(state: State[Any], narrator: Narrator) -> str:
    """The board in words."""
    present = [one for one in state.combatants.values() if one.status != "fled"]
    if not on_grid(state):
        places = [term("in-zone", who=one.name, zone=one.zone) for one in present]
    else:
        places = [term("at-square", who=one.name, square=one.at) for one in present]
        places += [term("wall-at", square=square) for square in state.board.walls]
        places += [term("difficult-at", square=square) for square in state.board.difficult]
    return narrator.word("board", details=tuple(places))


def draw_grid(
    state: State[Any], extent: Extent, narrator: Narrator, events: Sequence[Event] = ()
) -> str:
    """`events` are those that led here: their moves and attacks are drawn in."""
    width, height = len(extent.columns) * CELL, len(extent.rows) * CELL
    parts = [_rect("floor", MARGIN, MARGIN, width, height, "#faf7f0")]
    for kind, colour in (("difficult", "#d9c9a3"), ("walls", "#55504a")):
        shown = set(getattr(state.board, kind)).intersection(product(extent.columns, extent.rows))
        parts += [_rect(kind, *extent.corner(at), CELL, CELL, colour) for at in sorted(shown)]
    lines = [f"M{x} {MARGIN}v{height}" for x in range(MARGIN, MARGIN + width + 1, CELL)]
    lines += [f"M{MARGIN} {y}h{width}" for y in range(MARGIN, MARGIN + height + 1, CELL)]
    parts.append(f'<path class="lines" stroke="#c9c2b4" d="{"".join(lines)}"/>')
    for x in extent.columns:
        parts.append(_text("axis", extent.corner((x, 0))[0] + CELL // 2, 11, str(x), 10))
    for y in extent.rows:
        parts.append(_text("axis", 8, extent.corner((0, y))[1] + CELL // 2 + 4, str(y), 10))
    parts += [_trace(state, extent, event) for event in events if event.type in ("move", "attack")]
    for one in sorted(state.combatants.values(), key=lambda one: not one.gone):
        x, y = _centre(extent, one.at, one.size)
        parts.append(_token(state, one, x, y, one.size * CELL // 2 - 4, narrator))
    return _svg(MARGIN + width + 1, MARGIN + height + 1, parts, describe(state, narrator))


def draw_zones(state: State[Any], zones: Sequence[str], narrator: Narrator) -> str:
    present = [one for one in state.combatants.values() if one.status != "fled"]
    crowd = max((sum(one.zone == zone for one in present) for zone in zones), default=0)
    height = 30 + CELL * max(1, -(-crowd // ZONE_ROW))
    parts = []
    for index, zone in enumerate(zones):
        row, column = divmod(index, ZONE_COLUMNS)
        x, y = 1 + column * (ZONE_WIDTH + 6), 1 + row * (height + 6)
        label = ("▲ " if zone in state.board.escape else "") + narrator.rename(zone)
        parts.append(_rect("floor zone", x, y, ZONE_WIDTH, height, "#faf7f0", "#c9c2b4"))
        parts.append(_text("axis", x + ZONE_WIDTH // 2, y + 18, label, 13))
        for seat, one in enumerate(one for one in present if one.zone == zone):
            down, across = divmod(seat, ZONE_ROW)
            parts.append(
                _token(state, one, x + 26 + across * CELL, y + 45 + down * CELL, 16, narrator)
            )
    columns, rows = min(len(zones), ZONE_COLUMNS), -(-len(zones) // ZONE_COLUMNS)
    return _svg(columns * (ZONE_WIDTH + 6), rows * (height + 6), parts, describe(state, narrator))


def _centre(extent: Extent, square: Square, size: int) -> tuple[int, int]:
    x, y = extent.corner(square)
    return x + size * CELL // 2, y + size * CELL // 2


def _trace(state: State[Any], extent: Extent, event: Event) -> str:
    actor = state.combatants[event["by"]]
    if event.type == "move":
        ends = [_centre(extent, square, actor.size) for square in event["path"]]
        style = 'class="trail" stroke="#6b655c" stroke-dasharray="1 7"'
    else:
        target = state.combatants[event["target"]]
        ends = [_centre(extent, one.at, one.size) for one in (actor, target)]
        style = 'class="strike" stroke="#d97706"'
    path = "M{} {}L{} {}".format(*ends[0], *ends[1])
    return f'<path {style} stroke-width="4" stroke-linecap="round" d="{path}"/>'


def _token(state: State[Any], one: Combatant, x: int, y: int, r: int, narrator: Narrator) -> str:
    if one.status == "fled":
        return ""
    colour = SIDE_COLOURS[side_of(state, one)] if one.status == "up" else "#6e6a64"
    ring = ' class="acting" stroke="#e8a200" stroke-width="4"' if one.name == state.acting else ""
    # Shape tells the sides apart too, for print and for those who cannot see the colours.
    corner = 5 if side_of(state, one) % 2 else r
    shape = f'x="{x - r}" y="{y - r}" width="{2 * r}" height="{2 * r}" rx="{corner}"'
    label = _text("badge", x, y + 5, badge(narrator.rename(one.name)), 13, "#fff")
    return f'<rect{ring} {shape} fill="{colour}"/>{label}'


def _rect(
    kind: str, x: int, y: int, width: int, height: int, fill: str, stroke: str = "none"
) -> str:
    place = f'x="{x}" y="{y}" width="{width}" height="{height}"'
    return f'<rect class="{kind}" {place} fill="{fill}" stroke="{stroke}"/>'


def _text(kind: str, x: int, y: int, text: str, size: int, fill: str = "#5c574f") -> str:
    style = f'font-size="{size}" fill="{fill}" text-anchor="middle"'
    return f'<text class="{kind}" x="{x}" y="{y}" {style}>{escape(text)}</text>'


def _svg(width: int, height: int, parts: list[str], label: str) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" class="board" viewBox="0 0 {width} {height}" '
        f'width="{width}" height="{height}" role="img" aria-label="{escape(label)}">'
        f"{''.join(parts)}</svg>"
    )
