"""A 5e combatant, and the edition that the table plays."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Annotated, Literal

from rules.core import combatant as core
from rules.core import fight
from rules.core.file.fields import PROMINENT, Count, Few, Positive, running
from rules.core.modifiers import Edge
from rules.core.rule import Ruling
from rules.core.terms import Term, term
from rules.d20.figure import Figure
from rules.dnd5e.conditions.declared import Applied, Named

SQUARE = 5  # feet
EDITION = Ruling[Literal["2014", "2024"]]("dnd5e.edition")
Use = Literal["action", "bonus-action", "interaction", "reaction"]


@dataclass(frozen=True, kw_only=True)
class Effect(core.Effect):
    """Something that lasts. The GM rolls any save against it, and removes it."""

    condition: Annotated[Applied | None, "Condition", PROMINENT] = None


@dataclass(frozen=True, kw_only=True)
class Combatant(Figure):
    """`speed`, `reach` and `range` are in feet. `attacks` is how many one Attack action holds.

    A `dex_save` that is left out is the same as `dex`.
    """

    reach: Annotated[Positive, "Reach, in feet"] = SQUARE
    range: Annotated[Count, "Range", PROMINENT] = 0
    attacks: Annotated[Few, "Number of attacks"] = 1
    bonus_actions: Annotated[tuple[str, ...], "Bonus actions"] = ()
    slots: Annotated[Count, "Spell slots"] = 0
    con_save: Annotated[int, "Constitution save bonus"] = 0
    dex_save: Annotated[int | None, "Dexterity save bonus"] = None
    alertness: Annotated[Edge | None, "On Perception checks"] = None

    effects: tuple[Effect, ...] = running(())
    used: frozenset[Use] = running(frozenset())
    moved: int = running(0)
    attacks_left: int = running(0)
    slots_spent: int = running(0)

    def has(self, condition: Named) -> bool:
        return any(one.name == condition for one in self.held)

    @property
    def movement(self) -> int:
        """The feet that this turn allows in all."""
        return self.current_speed + (self.current_speed if self.has("dashing") else 0)

    def budget(self) -> dict[str, int]:
        uses = ["action", *["bonus-action"] * bool(self.bonus_actions), "interaction", "reaction"]
        left = {use: int(use not in self.used) for use in uses}
        slots = {"slots": max(self.slots - self.slots_spent, 0)} if self.slots else {}
        return {"feet": max(self.movement - self.moved, 0)} | left | slots

    def states(self) -> Iterator[Term]:
        yield from [term("surprised")] * self.surprised
        yield from super().states()
        if self.readied:
            yield self.readied.term(self.name)


Fight = fight.Fight[Combatant]


def spend(fight: Fight, name: str, use: Use) -> None:
    fight.put(replace(fight[name], used=fight[name].used | {use}))
