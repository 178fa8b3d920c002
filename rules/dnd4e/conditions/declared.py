"""4e's conditions. The engine reads what each declares."""

from dataclasses import dataclass
from typing import Literal

from rules.core.rule import Rule
from rules.d20 import conditions

Applied = Literal[
    "dazed", "stunned", "unconscious", "prone", "slowed", "immobilized", "grabbed", "blinded",
    "invisible",
]  # fmt: skip
Named = Applied | Literal["surprised", "guarded", "charged"]


@dataclass(frozen=True, eq=False)
class Condition(conditions.Condition):
    name: Named
    grants_advantage: bool = False


CONDITIONS = Rule("dnd4e.conditions")
Condition("stunned", CONDITIONS, forbids=("act", "cut-in", "flank"), grants_advantage=True)
Condition("unconscious", CONDITIONS, forbids=("act", "cut-in", "flank"), grants_advantage=True)
Condition("blinded", CONDITIONS, forbids=("see",))
Condition("invisible", CONDITIONS, forbids=("be-seen",))

DAZED = Rule("dnd4e.conditions.dazed")
Condition("dazed", DAZED, forbids=("cut-in", "flank"), grants_advantage=True)

SLOWED = Rule("dnd4e.conditions.slowed")
Condition("slowed", SLOWED, speed=2)

IMMOBILIZED = Rule("dnd4e.conditions.immobilized")
Condition("immobilized", IMMOBILIZED, forbids=("move",))
