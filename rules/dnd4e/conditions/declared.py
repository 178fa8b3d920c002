"""4e's conditions. The engine reads what each declares."""

from dataclasses import dataclass
from typing import Literal

from rules.core.rule import Rule
from rules.d20 import conditions

Applied = Literal[
    "dazed", "stunned", "unconscious", "prone", "slowed", "immobilized", "grabbed", "blinded",
    "invisible", "deafened", "dominated", "helpless", "hidden", "marked", "petrified",
    "restrained", "weakened",
]  # fmt: skip
Named = Applied | Literal["surprised", "guarded", "charged", "running", "squeezing", "defending"]


@dataclass(frozen=True, eq=False)
class Condition(conditions.Condition):
    name: Named
    grants_advantage: bool = False
    perception: int | None = None
    resists: int | None = None  # all damage


BLINDED = Rule("dnd4e.conditions.blinded", since=2)
Condition("blinded", BLINDED, forbids=("see", "flank"), grants_advantage=True, perception=-10)

DAZED = Rule("dnd4e.conditions.dazed")
Condition("dazed", DAZED, forbids=("cut-in", "flank"), grants_advantage=True)

DEAFENED = Rule("dnd4e.conditions.deafened", since=2)
Condition("deafened", DEAFENED, forbids=("hear",), perception=-10)

DOMINATED = Rule("dnd4e.conditions.dominated", since=2)
Condition("dominated", DOMINATED, forbids=("cut-in", "flank"), grants_advantage=True)

HELPLESS = Rule("dnd4e.conditions.helpless", since=2)
Condition("helpless", HELPLESS, grants_advantage=True)

HIDDEN = Rule("dnd4e.hidden", since=2)
Condition("invisible", HIDDEN, forbids=("be-seen",))
Condition("hidden", HIDDEN, implies=("invisible",))

IMMOBILIZED = Rule("dnd4e.conditions.immobilized")
Condition("immobilized", IMMOBILIZED, forbids=("move",))

PETRIFIED = Rule("dnd4e.conditions.petrified", since=2)
Condition("petrified", PETRIFIED, implies=("unconscious",), resists=20)

RESTRAINED = Rule("dnd4e.conditions.restrained", since=2)
Condition("restrained", RESTRAINED, forbids=("move",), attack=-2, grants_advantage=True)

SLOWED = Rule("dnd4e.conditions.slowed")
Condition("slowed", SLOWED, speed=2)

STUNNED = Rule("dnd4e.conditions.stunned", since=2)
Condition("stunned", STUNNED, forbids=("act", "cut-in", "flank"), grants_advantage=True)

UNCONSCIOUS = Rule("dnd4e.conditions.unconscious", since=2)
Condition(
    "unconscious",
    UNCONSCIOUS,
    implies=("helpless",),
    forbids=("act", "cut-in", "flank"),
    defences=-5,
)

WEAKENED = Rule("dnd4e.conditions.weakened", since=2)
Condition("weakened", WEAKENED)

CONDITIONS = Rule("dnd4e.conditions")
Condition(
    "stunned", CONDITIONS, forbids=("act", "cut-in", "flank"), grants_advantage=True, only_in=1
)
Condition(
    "unconscious", CONDITIONS, forbids=("act", "cut-in", "flank"), grants_advantage=True, only_in=1
)
Condition("blinded", CONDITIONS, forbids=("see",), only_in=1)
Condition("invisible", CONDITIONS, forbids=("be-seen",), only_in=1)
