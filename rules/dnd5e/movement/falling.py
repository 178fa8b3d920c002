"""Falling, and being moved against your will."""

from dataclasses import dataclass
from typing import Annotated

from rules.core import health
from rules.core.command import GMCommand
from rules.core.dice import Dice
from rules.core.file.fields import Positive, Target
from rules.core.rule import Rule
from rules.core.wounds import Part, Wound
from rules.d20 import forcing
from rules.dnd5e import events
from rules.dnd5e.combatant import Combatant, Fight
from rules.dnd5e.conditions import prone

DIE = "d6"
FEET_A_DIE = 10
MOST_DICE = 20

FALLING = Rule("dnd5e.falling", DIE, FEET_A_DIE, f"{MOST_DICE}{DIE}", 15, since=2)

FORCED = Rule("dnd5e.forced-movement", since=2)
FORCED(forcing.Push)
FORCED(forcing.Pull)
FORCED(forcing.Slide)
FORCED(forcing.Teleport)
FORCED(forcing.check_step)


@FALLING
def fall_damage(feet: int) -> Dice:
    dice = min(feet // FEET_A_DIE, MOST_DICE)
    return Dice.parse(f"{dice}{DIE}") if dice else Dice()


@FALLING
@dataclass(frozen=True)
class Fall(GMCommand[Combatant]):
    """Have `target` fall this many `feet`."""

    target: Target
    feet: Annotated[Positive, "Feet"]

    def play(self, fight: Fight) -> None:
        fight.tell(FALLING, events.Falls(who=self.target, feet=self.feet))
        amount = fight.roll(fall_damage(self.feet), self.target, "damage")
        wound = Wound(FALLING, self.target, (Part(FALLING, amount, ("bludgeoning",)),))
        health.suffer(fight, wound := health.resisted(fight, wound))
        if wound.amount:
            prone.knock_down(fight, self.target)
