"""Buying one more action."""

from dataclasses import replace
from typing import Literal

from rules.core.rule import Rule, Ruling
from rules.dnd4e import events
from rules.dnd4e.combatant import STARTING_ACTION_POINTS, Combatant, Fight, spend
from rules.dnd4e.conditions.conditions import check_own_will
from rules.dnd4e.turn import surprise
from rules.dnd4e.turn.actions import FreeAction

MILESTONE = 2  # encounters

ACTION_POINT = Rule("dnd4e.action-point", STARTING_ACTION_POINTS, MILESTONE)
WHEN_DAZED = Ruling[Literal["allowed", "forbidden"]]("dnd4e.action-point.dazed")


@ACTION_POINT
class ActionPoint(FreeAction):
    """Spend an action point for one more standard action, which can be traded down."""

    any_turn = False

    @classmethod
    def opens(cls, fight: Fight, by: str) -> None:
        super().opens(fight, by)
        me = fight[by]
        check_may_spend(fight, me)
        ACTION_POINT.require(me.action_points, "no-action-point", who=by)
        ACTION_POINT.require(
            "action-point" not in me.used,
            "point-this-round" if me.monster else "point-this-encounter",
            who=by,
        )

    def play(self, fight: Fight, by: str) -> None:
        super().play(fight, by)
        spend(fight, by, "action-point")
        left = max(fight[by].action_points - 1, 0)
        fight.put(replace(fight[by], action_points=left, extra_action=True))
        fight.tell(ACTION_POINT, events.ActionPoint(by=by))


def check_may_spend(fight: Fight, me: Combatant) -> None:
    if me.has("dazed"):
        ACTION_POINT.require(fight.reads(WHEN_DAZED) == "allowed", "dazed", who=me.name)
    check_own_will(me)
    surprise.check_action_point(me)


@ACTION_POINT
def count_encounter(fight: Fight, name: str) -> None:
    fight.put(replace(fight[name], encounters=fight[name].encounters + 1))
    if not fight[name].monster and fight[name].encounters % MILESTONE == 0:
        fight.put(replace(fight[name], action_points=fight[name].action_points + 1))
        fight.tell(ACTION_POINT, events.Milestone(who=name))
