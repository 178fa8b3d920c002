from typing import Any

from rules.tag import Encounter

from rules.d20.figure import STOCK, Figure


def hero(name: str, at: tuple[int, int], **numbers: Any) -> Figure:
    return Figure(name, at=at, speed=6, **(STOCK | numbers))


start = Encounter.begun
