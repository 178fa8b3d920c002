"""The field types of the encounter file. Reading, writing and the schema all follow these."""

from dataclasses import Field, dataclass, field, fields
from functools import cache
from typing import Annotated, Any, TypeVar

from rules.core.file import limits

T = TypeVar("T")


@dataclass(frozen=True)
class Between:
    """Bounds on a number, or on the length of a list."""

    low: int
    high: int = limits.NUMBER


Name = Annotated[str, "combatant"]
Who = Annotated[str, "who"]  # a combatant, "ally" or "enemy"
Label = Annotated[str, "label"]  # the rules compare it, so it is never translated
Zone = Annotated[str, "zone"]
DiceText = Annotated[str, "dice"]
Count = Annotated[int, Between(0)]
Positive = Annotated[int, Between(1)]
Few = Annotated[int, Between(1, 10)]
Coordinate = Annotated[int, Between(-limits.COORDINATE, limits.COORDINATE)]
Square = tuple[Coordinate, Coordinate]
Path = Annotated[tuple[Square, ...], Between(1, limits.LIST_ITEMS)]


def running(start: T) -> T:
    """A field that the fight keeps up to date. It follows from the steps, so no file holds it."""
    return field(default=start, repr=False, kw_only=True, metadata={"running": True})


@cache
def file_fields(shape: type) -> dict[str, Field[Any]]:
    return {field.name: field for field in fields(shape) if "running" not in field.metadata}
