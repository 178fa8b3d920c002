"""Catching your breath in mid-fight."""

from rules.core import stances
from rules.core.rule import Rule
from rules.dnd4e import events
from rules.dnd4e.combatant import Fight, spend
from rules.dnd4e.conditions.conditions import check_own_will
from rules.dnd4e.conditions.declared import Condition
from rules.dnd4e.health.dying import spend_surge
from rules.dnd4e.turn.actions import Action

SECOND_WIND = Rule("dnd4e.second-wind")
GUARDED = Condition("guarded", SECOND_WIND, defences=2, lasts="next-turn")


@SECOND_WIND
class SecondWind(Action):
    """Spend a healing surge, and guard yourself until your next turn."""

    cost = "standard"

    @classmethod
    def opens(cls, fight: Fight, by: str) -> None:
        super().opens(fight, by)
        check_own_will(fight[by])

    def check(self, fight: Fight, by: str) -> None:
        SECOND_WIND.require("second-wind" not in fight[by].used, "wind-used", who=by)
        SECOND_WIND.require(fight[by].surges_left, "no-surge", who=by)

    def perform(self, fight: Fight, by: str) -> None:
        spend(fight, by, "second-wind")
        stances.take(fight, by, GUARDED)
        fight.tell(SECOND_WIND, events.SecondWind(by=by, bonus=GUARDED.defences or 0))
        spend_surge(fight, SECOND_WIND, by)
