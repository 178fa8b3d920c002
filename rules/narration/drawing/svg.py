"""The few SVG shapes that boards are made of."""

from html import escape

CELL = 40
Point = tuple[float, float]


def rect(
    kind: str, x: float, y: float, width: float, height: float, fill: str, more: str = ""
) -> str:
    place = f'x="{x:g}" y="{y:g}" width="{width:g}" height="{height:g}"'
    return f'<rect class="{kind}" {place} fill="{fill}"{more and " "}{more}/>'


def text(kind: str, x: float, y: float, words: str, size: int, fill: str = "#5c574f") -> str:
    style = f'font-size="{size}" fill="{fill}" text-anchor="middle"'
    return f'<text class="{kind}" x="{x:g}" y="{y:g}" {style}>{escape(words)}</text>'


def line(kind: str, points: list[Point], colour: str, dashes: str = "none", width: int = 3) -> str:
    path = "L".join(f"{x:.0f} {y:.0f}" for x, y in points)
    style = f'fill="none" stroke="{colour}" stroke-width="{width}" stroke-dasharray="{dashes}"'
    return f'<path class="{kind}" {style} stroke-linecap="round" d="M{path}"/>'


def arrow(kind: str, points: list[Point], colour: str, dashes: str = "none", short: int = 0) -> str:
    """It stops `short` of its last point, where a token stands."""
    start, end = (complex(*point) for point in points[-2:])
    if start == end:
        return ""
    along = (end - start) / abs(end - start)
    tip = end - along * short
    barbs = [tip - along * 7 * turn for turn in (1 + 0.7j, 0, 1 - 0.7j)]
    shaft = line(kind, [*points[:-1], (tip.real, tip.imag)], colour, dashes)
    return shaft + line(kind, [(one.real, one.imag) for one in barbs], colour)


def picture(box: tuple[int, int, int, int], parts: list[str], label: str) -> str:
    """`box` is the part to show: left, top, width and height."""
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" class="board" viewBox="{} {} {} {}" '.format(*box)
        + f'width="{box[2]}" height="{box[3]}" role="img" aria-label="{escape(label)}">'
        + f"{''.join(parts)}</svg>"
    )
