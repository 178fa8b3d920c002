"""Casting a spell. What it does is the GM's to apply."""

from dataclasses import dataclass, replace
from typing import Annotated

from rules.core.terms import Term, term
from rules.dnd5e import events
from rules.dnd5e.combatant import Fight
from rules.dnd5e.turn.actions import TURN, Action


@TURN
@dataclass(frozen=True)
class Cast(Action):
    """Cast `spell` with your action, and with a slot unless it is a `cantrip`."""

    spell: Annotated[str, "Spell"]
    cantrip: Annotated[bool, "Cantrip"] = False

    def check(self, fight: Fight, by: str) -> None:
        TURN.require(self.cantrip or fight[by].slots_spent < fight[by].slots, "no-slot", who=by)

    def check_readied(self, fight: Fight, by: str) -> None:
        """The slot was spent on readying."""

    def play(self, fight: Fight, by: str) -> None:
        self.spend_slot(fight, by)
        super().play(fight, by)

    def spend_slot(self, fight: Fight, by: str) -> None:
        if not self.cantrip:
            fight.put(replace(fight[by], slots_spent=fight[by].slots_spent + 1))
            fight.tell(TURN, events.SpendsSlot(by=by))

    def perform(self, fight: Fight, by: str) -> None:
        fight.tell(TURN, events.Casts(by=by, spell=self.spell))

    @property
    def term(self) -> Term:
        return term("do-cast", spell=self.spell)
