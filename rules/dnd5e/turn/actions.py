"""What a turn holds: an action, and perhaps a bonus action."""

from dataclasses import dataclass
from typing import Annotated

from rules.core.command import Command
from rules.core.file.fields import Description, Holds
from rules.core.rule import Rule
from rules.d20 import readying
from rules.dnd5e import events
from rules.dnd5e.combatant import Combatant, Fight, spend
from rules.dnd5e.turn import surprise

TURN = Rule("dnd5e.turn")
BONUS_ACTION = Rule("dnd5e.bonus-action")


def check_can_act(one: Combatant) -> None:
    surprise.check_ready(one)
    TURN.require(not one.barred("act"), "cannot-act", who=one.name)


def check_action(one: Combatant) -> None:
    check_can_act(one)
    TURN.require("action" not in one.used, "action-used", who=one.name)


@TURN
class Action(readying.Action[Combatant]):
    """A command that takes the turn's action."""

    @classmethod
    def opens(cls, fight: Fight, by: str) -> None:
        check_action(fight[by])

    def play(self, fight: Fight, by: str) -> None:
        spend(fight, by, "action")
        self.perform(fight, by)


@BONUS_ACTION
@dataclass(frozen=True)
class BonusAction(Command[Combatant]):
    """Take the bonus action `name`, which a feature must grant."""

    name: Annotated[str, "Name", Holds("own", among="bonus_actions")]

    @classmethod
    def opens(cls, fight: Fight, by: str) -> None:
        check_can_act(fight[by])
        BONUS_ACTION.require(fight[by].bonus_actions, "no-feature", who=by)
        BONUS_ACTION.require("bonus-action" not in fight[by].used, "bonus-used", who=by)

    def check(self, fight: Fight, by: str) -> None:
        BONUS_ACTION.require(self.name in fight[by].bonus_actions, "no-feature", who=by)

    def play(self, fight: Fight, by: str) -> None:
        spend(fight, by, "bonus-action")
        fight.tell(BONUS_ACTION, events.BonusAction(by=by, text=self.name))


@TURN
@dataclass(frozen=True)
class Free(Command[Combatant]):
    """A few words, a gesture or another small flourish."""

    text: Description

    @classmethod
    def opens(cls, fight: Fight, by: str) -> None:
        TURN.require(fight[by].status == "up", "cannot-act", who=by)

    def play(self, fight: Fight, by: str) -> None:
        fight.tell(TURN, events.Flourish(by=by, text=self.text))
