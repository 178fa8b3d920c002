"""Hitting the ground."""

from dataclasses import dataclass
from typing import Annotated

from rules.core import health
from rules.core.command import GMCommand
from rules.core.dice import Dice
from rules.core.file.fields import Positive, Target
from rules.core.rule import Rule
from rules.core.wounds import Part, Wound
from rules.dnd4e import events
from rules.dnd4e.combatant import Combatant, Fight
from rules.dnd4e.conditions.prone import knock_down

SIDES = 10
FEET_A_DIE = 10
MOST_DICE = 50

FALLING = Rule("dnd4e.falling", f"1d{SIDES}", FEET_A_DIE, f"{MOST_DICE}d{SIDES}", since=2)


@FALLING
def fall_dice(feet: int) -> Dice:
    """The damage of a fall."""
    count = min(feet // FEET_A_DIE, MOST_DICE)
    return Dice.parse(f"{count}d{SIDES}") if count else Dice()


@FALLING
@dataclass(frozen=True)
class Fall(GMCommand[Combatant]):
    """Have `target` fall so many `feet`."""

    target: Target
    feet: Annotated[Positive, "Feet"]

    def play(self, fight: Fight) -> None:
        FALLING.require(not fight[self.target].gone, "out", who=self.target)
        fight.tell(FALLING, events.Falls(who=self.target, feet=self.feet))
        part = Part(FALLING, fight.roll(fall_dice(self.feet), self.target, "damage"))
        wound = health.resisted(fight, Wound(FALLING, self.target, (part,)))
        health.suffer(fight, wound)
        if wound.amount:
            knock_down(fight, self.target)
