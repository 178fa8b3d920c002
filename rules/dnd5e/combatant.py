"""A 5e combatant, and the edition that the table plays."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from rules.core import combatant as core
from rules.core import fight
from rules.core.dice import D20
from rules.core.events import Term, term
from rules.core.file.fields import Count, Few, Positive, running
from rules.core.rule import Ruling
from rules.d20.figure import Figure

SQUARE = 5  # feet
EDITION = Ruling[Literal["2014", "2024"]]("dnd5e.edition")
Condition = Literal[
    "prone", "incapacitated", "stunned", "unconscious", "grappled", "blinded", "invisible"
]


@dataclass(frozen=True, kw_only=True)
class Effect(core.Effect):
    """Something that lasts. The GM rolls any save against it, and removes it."""

    condition: Condition | None = None


@dataclass(frozen=True, kw_only=True)
class Combatant(Figure):
    """`speed`, `reach` and `range` are in feet. `attacks` is how many one Attack action holds."""

    reach: Positive = SQUARE
    range: Count = 0
    attacks: Few = 1
    bonus_actions: tuple[str, ...] = ()
    slots: Count = 0
    con_save: int = 0
    dex_save: int | None = None  # falls back on `dex`
    alertness: Literal["advantage", "disadvantage"] | None = None  # on Perception

    effects: tuple[Effect, ...] = running(())
    used: frozenset[str] = running(frozenset())
    moved: int = running(0)
    dashed: bool = running(False)
    disengaged: bool = running(False)
    dodging: bool = running(False)
    attacks_left: int = running(0)
    slots_spent: int = running(0)

    @property
    def incapacitated(self) -> bool:
        return self.status != "up" or self.has("incapacitated", "stunned", "unconscious")

    @property
    def current_speed(self) -> int:
        held = self.status != "up" or self.has("stunned", "unconscious", "grappled")
        return 0 if held else self.speed

    @property
    def movement(self) -> int:
        """The feet that this turn allows in all."""
        return self.current_speed + (self.current_speed if self.dashed else 0)

    def budget(self) -> dict[str, int]:
        uses = ["action", *["bonus-action"] * bool(self.bonus_actions), "interaction", "reaction"]
        left = {use: int(use not in self.used) for use in uses}
        slots = {"slots": max(self.slots - self.slots_spent, 0)} if self.slots else {}
        return {"feet": max(self.movement - self.moved, 0)} | left | slots

    def marks(self) -> Iterator[Term]:
        marks = ("surprised", "dodging", "disengaged")
        yield from (term(mark) for mark in marks if getattr(self, mark))
        if self.readied:
            yield self.readied.term


Fight = fight.Fight[Combatant]


def spend(fight: Fight, name: str, use: str) -> None:
    fight.change(name, used=fight[name].used | {use})


def d20(fight: Fight, by: str, purpose: str, *, advantage: bool, disadvantage: bool = False) -> int:
    """The face that counts. Advantage and disadvantage cancel."""
    first = fight.roll(D20, by, purpose)
    if advantage == disadvantage:
        return first
    faces = (first, fight.roll(D20, by, purpose))
    face, result = (max(faces), "advantage") if advantage else (min(faces), "disadvantage")
    fight.tell(fight.rule("attack"), "two-dice", result=result, by=by, faces=faces, face=face)
    return face
