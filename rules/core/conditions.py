"""A condition is a declaration, which the engine and the book both read."""

from collections import defaultdict
from dataclasses import KW_ONLY, dataclass
from typing import Any, Literal, NamedTuple

from rules.core.rule import Rule, Ruling

# "go-on" is to take any further action of this turn's.
Deed = Literal[
    "act", "go-on", "cut-in", "flank", "move", "see", "be-seen", "hear", "speak", "provoke",
    "counter",
]  # fmt: skip
# This turn, this round, until its source's next turn starts, as the surprise rule says, or until
# its bearer gives it up.
Lasts = Literal["turn", "round", "next-turn", "surprise", "choice"]

DECLARED: defaultdict[str, list["Condition"]] = defaultdict(list)  # by game


@dataclass(frozen=True, eq=False)
class Condition:
    """Declare a name again to add a clause that holds `since` a later format or `under` a ruling.

    One that `lasts` is a stance: a rule puts it on, and the turn order takes it off.
    """

    name: str
    rule: Rule
    _: KW_ONLY
    implies: tuple[str, ...] = ()
    forbids: tuple[Deed, ...] = ()
    lasts: Lasts | None = None
    level: int = 0  # how many times over its bearer must have it
    since: int = 1
    only_in: int | None = None  # the one format that has this clause
    under: tuple[Ruling[Any], str] | None = None

    def __post_init__(self) -> None:
        DECLARED[self.rule.system].append(self)

    @property
    def numbers(self) -> tuple[int, ...]:
        """Those that its rule's text must state."""
        own = vars(self) | {"since": None, "only_in": None, "level": self.level or None}
        return tuple(one for one in own.values() if type(one) is int)


class Stance(NamedTuple):
    """A stance in force, and whose turns time it."""

    condition: Condition
    source: str
