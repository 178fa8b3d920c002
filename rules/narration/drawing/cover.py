"""The lines by which cover is judged."""

from collections.abc import Callable, Iterable

from rules.core.events import Event
from rules.core.file.fields import Square
from rules.narration.drawing import svg

Place = Callable[[Square], svg.Point]  # where a square's top-left corner is drawn


def lines(place: Place, traced: Iterable[tuple[Square, Square, bool]]) -> list[str]:
    """A blocked line is dashed as well as red, for those who cannot tell the colours apart."""
    return [
        svg.line("sight blocked", [place(start), place(end)], "#d93025", "4 4", 2)
        if blocked
        else svg.line("sight", [place(start), place(end)], "#1e7a3c", width=2)
        for start, end, blocked in traced
    ]


def of_attack(place: Place, attack: Event) -> list[str]:
    whys = (one.why for one in attack["modifiers"] if one.why)
    return lines(place, (line for why in whys for line in why.facts.get("lines", ())))
