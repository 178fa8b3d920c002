"""The GM puts an effect on someone."""

from dataclasses import dataclass
from typing import Any, get_args

from rules.core import gm
from rules.core.errors import Unreadable, unknown
from rules.core.fight import Fight
from rules.dnd4e.effect import DamageType
from rules.dnd4e.health.damage import RESISTANCE


@dataclass(frozen=True)
class Apply(gm.Apply):
    """Put an effect on someone."""

    def play(self, fight: Fight[Any]) -> None:
        if self.effect.condition == "marked" and not self.effect.source:
            raise Unreadable("effect.source", "missing")
        kind = getattr(self.effect, "type", None)
        if (
            kind
            and fight.ruleset.format >= RESISTANCE.since
            and kind.casefold() not in get_args(DamageType)
        ):
            # A type of the GM's own is allowed, but a near miss would slip past a resistance.
            error = unknown("effect.type", kind, get_args(DamageType))
            if error.reason == "misspelt":
                raise error
        super().play(fight)
