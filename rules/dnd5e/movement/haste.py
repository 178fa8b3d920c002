"""Actions that help you to get away."""

from dataclasses import replace

from rules.core import stances
from rules.core.rule import Rule
from rules.dnd5e import events
from rules.dnd5e.combatant import Combatant, Fight
from rules.dnd5e.conditions.declared import Condition
from rules.dnd5e.turn.actions import Action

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


@DISENGAGE
class Disengage(Action):
    """Move without provoking for the rest of the turn."""

    def perform(self, fight: Fight, by: str) -> None:
        stances.take(fight, by, DISENGAGED)
        fight.tell(DISENGAGE, events.Disengage(by=by))
