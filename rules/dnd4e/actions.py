"""A turn's three actions, and free ones."""

from dataclasses import dataclass
from typing import ClassVar

from rules.core.command import Command
from rules.core.events import term
from rules.core.rule import Rule
from rules.d20 import readying
from rules.dnd4e import conditions, surprise
from rules.dnd4e.combatant import ACTION_TYPES, ActionType, Combatant, Fight

CHARGE_BONUS = 1
CHARGE_SQUARES = 2

ACTIONS = Rule("dnd4e.actions")
BUDGET = Rule("dnd4e.actions.budget")
CHARGE = Rule("dnd4e.charge", CHARGE_SQUARES, CHARGE_BONUS)  # here, since a charge ends a turn


@BUDGET
def slot_for(fight: Fight, me: Combatant, cost: ActionType) -> ActionType | None:
    """The cheapest action left that can pay `cost`. None means the action point's extra one."""
    conditions.check_can_act(me)
    slots = [slot for slot in ACTION_TYPES[ACTION_TYPES.index(cost) :] if slot in me.actions]
    has_acted = len(me.actions) < len(ACTION_TYPES)
    if me.charged:
        refused = CHARGE.refusal("after-charge", who=me.name)
    elif has_acted and me.surprise_turn and fight.reads(surprise.ACTIONS) == "one":
        refused = surprise.SURPRISE.refusal("one-action", who=me.name)
    elif has_acted and me.has("dazed"):
        refused = conditions.DAZED.refusal("one-action", who=me.name)
    elif not slots:
        refused = BUDGET.refusal("no-action", who=me.name, cost=term(cost))
    else:
        return slots[0]
    if not me.extra_action:
        raise refused
    return None


@BUDGET
def pay(fight: Fight, by: str, cost: ActionType) -> None:
    me = fight[by]
    slot = slot_for(fight, me, cost)
    left = tuple(action for action in me.actions if action != slot)
    fight.change(by, actions=left, extra_action=me.extra_action and bool(slot), acted=True)
    if slot and slot != cost:
        fight.tell(BUDGET, "trades-down", by=by, slot=term(slot), cost=term(cost))


class Action(readying.Action[Combatant]):
    """A command that costs a standard, move or minor action."""

    cost: ClassVar[ActionType]

    @classmethod
    def opens(cls, fight: Fight, by: str) -> None:
        slot_for(fight, fight[by], cls.cost)

    def play(self, fight: Fight, by: str) -> None:
        pay(fight, by, self.cost)
        self.perform(fight, by)


@ACTIONS
@dataclass(frozen=True)
class Minor(Action):
    """Any minor action, such as drawing a weapon or opening a door."""

    cost = "minor"
    text: str | None = None

    def perform(self, fight: Fight, by: str) -> None:
        if self.text:
            fight.tell(ACTIONS, "minor-named", by=by, text=self.text)
        else:
            fight.tell(ACTIONS, "minor", by=by)


class FreeAction(Command[Combatant]):
    any_turn = True

    @classmethod
    def opens(cls, fight: Fight, by: str) -> None:
        conditions.check_can_act(fight[by])

    def play(self, fight: Fight, by: str) -> None:
        if by == fight.state.acting:
            fight.change(by, acted=True)


@ACTIONS
@dataclass(frozen=True)
class Free(FreeAction):
    """Any free action, such as a few words, on anyone's turn."""

    text: str

    def play(self, fight: Fight, by: str) -> None:
        super().play(fight, by)
        fight.tell(ACTIONS, "free", by=by, text=self.text)
