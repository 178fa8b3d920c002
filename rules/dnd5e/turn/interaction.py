"""Handling an object."""

from dataclasses import dataclass
from typing import Annotated, Literal

from rules.core.file.fields import Description
from rules.core.rule import Rule
from rules.core.terms import term
from rules.dnd5e import events
from rules.dnd5e.combatant import EDITION, Combatant, Fight, spend
from rules.dnd5e.turn.actions import Action, check_can_act

INTERACTION = Rule("dnd5e.interaction")


@INTERACTION
@dataclass(frozen=True)
class Interact(Action):
    """Handle an object. The first is free, unless the GM finds it `hard`."""

    text: Description | None = None
    hard: Annotated[bool, "Needs an action"] = False

    @classmethod
    def opens(cls, fight: Fight, by: str) -> None:
        check_can_act(fight[by])

    def is_free(self, me: Combatant) -> bool:
        return not self.hard and "interaction" not in me.used

    def check(self, fight: Fight, by: str) -> None:
        me = fight[by]
        INTERACTION.require(self.is_free(me) or "action" not in me.used, "needs-action", who=by)

    def check_readied(self, fight: Fight, by: str) -> None:
        """The readied action pays for it."""

    def play(self, fight: Fight, by: str) -> None:
        free = self.is_free(fight[by])
        spend(fight, by, "interaction" if free else "action")
        self.perform(fight, by, "free" if free else "action")

    def perform(self, fight: Fight, by: str, cost: Literal["free", "action"] = "action") -> None:
        text = self.text or term("an-object")
        fight.tell(INTERACTION, events.Interacts(result=cost, by=by, text=text))


def check_draw(fight: Fight, me: Combatant) -> None:
    """In 2024, drawing a weapon comes with the attack."""
    if fight.reads(EDITION) == "2014":
        INTERACTION.require("interaction" not in me.used, "needs-action", who=me.name)


def draw(fight: Fight, by: str) -> None:
    fight.tell(INTERACTION, events.Draws(by=by))
    if fight.reads(EDITION) == "2014":
        spend(fight, by, "interaction")
