"""Who fights, and the effects on them."""

from collections.abc import Iterator
from dataclasses import KW_ONLY, dataclass
from typing import Literal, TypeVar

from rules.core.errors import Unreadable
from rules.core.events import Term, term
from rules.core.file import limits
from rules.core.file.fields import Count, DiceText, Label, Name, running

Status = Literal["up", "dying", "dead", "fled"]
Until = Literal[
    "encounter",
    "save",
    "source-turn-start",
    "source-turn-end",
    "target-turn-start",
    "target-turn-end",
]


@dataclass(frozen=True)
class Effect:
    """Something that lasts. Each game adds what its effects can do."""

    name: str
    _: KW_ONLY
    source: Name | None = None
    condition: str | None = None
    until: Until = "encounter"
    helpful: bool | None = None
    due: bool = running(False)  # the turn that it ends with has begun
    applied: bool = running(False)  # by the GM's `apply`
    innate: bool = running(False)  # put on by a rule, so its name is no user's text

    def __post_init__(self) -> None:
        if self.until.startswith("source") and not self.source:
            raise Unreadable("source", "missing")

    def timer(self, target: str) -> tuple[str, str] | None:
        """Whose turn ends this effect, and whether as it does "start" or "end"."""
        whose, _, edge = self.until.partition("-turn-")
        if not edge:
            return None
        return (self.source if whose == "source" and self.source else target), edge

    def workings(self) -> Iterator[Term]:
        """What the effect does."""
        if self.condition:
            yield term(self.condition)

    def duration(self, target: str) -> Term:
        if timer := self.timer(target):
            return term(f"until-turn-{timer[1]}", who=timer[0])
        return term(f"until-{self.until}")


@dataclass(frozen=True)
class Combatant:
    name: str
    _: KW_ONLY
    side: Label
    hp: int
    max_hp: Count = 0  # 0 stands for "the same as hp"
    damage: DiceText
    status: Status = running("up")
    effects: tuple[Effect, ...] = running(())

    def __post_init__(self) -> None:
        if not self.max_hp:
            object.__setattr__(self, "max_hp", self.hp)

    @property
    def gone(self) -> bool:
        return self.status in ("dead", "fled")

    def has(self, *conditions: str) -> bool:
        return any(effect.condition in conditions for effect in self.effects)

    def budget(self) -> dict[str, int]:
        """What is left to spend, for display."""
        return {}

    def marks(self) -> Iterator[Term]:
        """Passing states that are not effects, for display."""
        yield from ()


def check_hp(one: Combatant) -> None:
    if one.max_hp == one.hp < 1:  # it can only be left out for someone who is up
        raise Unreadable("max_hp", "missing")
    if one.max_hp < max(one.hp, 1):
        raise Unreadable("max_hp", "out-of-range", low=max(one.hp, 1), high=limits.NUMBER)


C = TypeVar("C", bound=Combatant)
