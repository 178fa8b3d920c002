"""Potions, and actions that no rule covers."""

from dataclasses import dataclass
from typing import Annotated, Literal

from rules.core import health
from rules.core.dice import Dice
from rules.core.file.fields import Description, DiceText, Target
from rules.core.rule import Rule, Ruling
from rules.dnd5e import events
from rules.dnd5e.combatant import Cost, Fight
from rules.dnd5e.edition import EDITION, SQUARE
from rules.dnd5e.turn.actions import Action

USE = Rule("dnd5e.use", SQUARE, since=2)
POTION = Ruling[Literal["edition", "bonus-action"]]("dnd5e.use.potion", since=2)


@USE
def is_quick(fight: Fight) -> bool:
    return fight.reads(EDITION) == "2024" or fight.reads(POTION) == "bonus-action"


@USE
@dataclass(frozen=True)
class Drink(Action):
    """Drink a potion of `healing`, or give it to `target`."""

    healing: Annotated[DiceText, "Healing"]
    target: Target | None = None

    @classmethod
    def payable(cls, fight: Fight, by: str) -> None:
        if is_quick(fight):
            cls("0").check_cost(fight, by)
        else:
            super().payable(fight, by)

    def cost(self, fight: Fight, by: str) -> Cost | None:
        return "bonus-action" if is_quick(fight) else super().cost(fight, by)

    def check_granted(self, fight: Fight, by: str) -> None:
        if not is_quick(fight):
            super().check_granted(fight, by)

    def check_readied(self, fight: Fight, by: str) -> None:
        drinker = fight[self.target or by]
        USE.require(not drinker.gone, "out", who=drinker.name)
        USE.require(drinker.distance(fight[by]) <= 1, "out-of-reach", target=drinker.name)

    def perform(self, fight: Fight, by: str) -> None:
        drinker = self.target or by
        told = events.Drinks(result="own" if drinker == by else "fed", by=by, target=drinker)
        fight.tell(USE, told)
        amount = max(fight.roll(Dice.parse(self.healing), by, "healing"), 0)
        health.heal(fight, fight.rule("healing"), drinker, amount)


@USE
@dataclass(frozen=True)
class Improvise(Action):
    """Spend the action on something that the GM judges, as Study and Influence are."""

    text: Description

    def perform(self, fight: Fight, by: str) -> None:
        fight.tell(USE, events.Improvises(by=by, text=self.text))
