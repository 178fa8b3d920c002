"""Actions that help you to get away."""

from dataclasses import replace
from typing import Any

from rules.core import stances
from rules.core.errors import Unreadable
from rules.core.rule import Rule
from rules.d20.room import Route
from rules.dnd5e import events
from rules.dnd5e.combatant import Combatant, Fight
from rules.dnd5e.conditions.declared import Condition
from rules.dnd5e.movement.walking import Move
from rules.dnd5e.turn.actions import Action, Readiable

MOVES_SINCE = 2  # in format 1, a readied Dash moves nobody

DASH = Rule("dnd5e.dash")
DASH(vars(Combatant)["movement"].fget)

DISENGAGE = Rule("dnd5e.disengage")
DISENGAGED = Condition("disengaged", DISENGAGE, forbids=("provoke",), lasts="turn")


@DASH
class Dash(Action):
    """Gain your speed again in movement."""

    def perform(self, fight: Fight, by: str) -> None:
        fight.put(replace(fight[by], dashes=fight[by].dashes + 1))
        fight.tell(DASH, events.Dash(by=by, feet=fight[by].current_speed))

    def steered(self, fight: Fight) -> dict[str, Any] | None:
        """More movement is no use out of turn, so a readied Dash is a readied move."""
        return {"do": Move.do} if fight.ruleset.format >= MOVES_SINCE else None

    def along(self, fight: Fight, path: Route) -> Readiable:
        if self.steered(fight) and not path:
            raise Unreadable("path", "missing")
        return Move(path) if path else self


@DISENGAGE
class Disengage(Action):
    """Move without provoking for the rest of the turn."""

    def perform(self, fight: Fight, by: str) -> None:
        stances.take(fight, by, DISENGAGED)
        fight.tell(DISENGAGE, events.Disengage(by=by))
