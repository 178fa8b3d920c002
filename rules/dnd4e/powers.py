"""The powers that a combatant brings."""

from dataclasses import KW_ONLY, dataclass
from typing import Annotated, Literal

from rules.core.file.fields import PROMINENT, Count, DiceText, Few, Positive
from rules.d20.triggers import Trigger

Weapon = Annotated[Literal["light-blade", "hand-crossbow", "shortbow", "sling", "other"], "Weapon"]


@dataclass(frozen=True)
class Power:
    """An attack other than the basic one. A number left out is the combatant's own.

    An area attack strikes everyone within `burst` squares of its target.
    """

    name: Annotated[str, "Name"]
    kind: Annotated[Literal["melee", "ranged", "area"], "Kind", PROMINENT] = "melee"
    _: KW_ONLY
    range: Annotated[Positive, "Range", PROMINENT] = 1
    burst: Annotated[Count, "Burst radius, in squares"] = 0
    attacks: Annotated[Few, "Number of attacks"] = 1
    attack: Annotated[int | None, "Attack bonus"] = None
    damage: Annotated[DiceText | None, "Damage", PROMINENT] = None
    defence: Annotated[Literal["ac", "fortitude", "reflex", "will"], "Defence"] = "ac"
    weapon: Weapon | None = None


BASIC = Power("basic")


@dataclass(frozen=True)
class TriggeredPower:
    """An immediate action: a shift, or a basic attack on whoever set off the trigger."""

    name: Annotated[str, "Name"]
    trigger: Annotated[Trigger, "Trigger"]
    timing: Annotated[Literal["interrupt", "reaction"], "Timing"]
    does: Annotated[Literal["shift", "attack"], "What it does"]
    once: Annotated[bool, "Once an encounter"] = False
