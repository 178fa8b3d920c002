"""5e's conditions. The engine reads what each declares."""

from dataclasses import dataclass
from typing import Literal

from rules.core.rule import Rule
from rules.d20 import conditions

Applied = Literal[
    "prone", "incapacitated", "stunned", "unconscious", "grappled", "blinded", "invisible"
]
Named = Applied | Literal["surprised", "dodging", "dashing", "disengaged"]


@dataclass(frozen=True, eq=False)
class Condition(conditions.Condition):
    name: Named
    implies: tuple[Applied, ...] = ()
    slows: bool = False  # each foot of movement costs one more


GM = Rule("dnd5e.gm", 0)  # whatever else these do, the GM applies
Condition("incapacitated", GM, forbids=("act",))
Condition("stunned", GM, implies=("incapacitated",), speed=0)
Condition("unconscious", GM, implies=("incapacitated",), speed=0)
Condition("grappled", GM, speed=0)
Condition("blinded", GM, forbids=("see",))
Condition("invisible", GM, forbids=("be-seen",))
