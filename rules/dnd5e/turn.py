"""What a turn holds: an action, perhaps a bonus action, and one free interaction."""

from dataclasses import dataclass

from rules.core.command import Command
from rules.core.events import term
from rules.core.rule import Rule
from rules.d20 import readying
from rules.dnd5e import surprise
from rules.dnd5e.combatant import Combatant, Fight, spend

TURN = Rule("dnd5e.turn")
BONUS_ACTION = Rule("dnd5e.bonus-action")
INTERACTION = Rule("dnd5e.interaction")


def check_can_act(fight: Fight, one: Combatant) -> None:
    surprise.SURPRISE.require(not surprise.holds(fight, one), "surprised", who=one.name)
    TURN.require(not one.incapacitated, "cannot-act", who=one.name)


@TURN
def check_action(fight: Fight, by: str) -> None:
    check_can_act(fight, fight[by])
    TURN.require("action" not in fight[by].used, "action-used", who=by)


@TURN
class Action(readying.Action[Combatant]):
    """A command that takes the turn's action."""

    @classmethod
    def opens(cls, fight: Fight, by: str) -> None:
        check_action(fight, by)

    def play(self, fight: Fight, by: str) -> None:
        spend(fight, by, "action")
        self.perform(fight, by)


@BONUS_ACTION
@dataclass(frozen=True)
class BonusAction(Command[Combatant]):
    """Take the bonus action `name`, which a feature must grant."""

    name: str

    @classmethod
    def opens(cls, fight: Fight, by: str) -> None:
        check_can_act(fight, fight[by])
        BONUS_ACTION.require(fight[by].bonus_actions, "no-feature", who=by)
        BONUS_ACTION.require("bonus-action" not in fight[by].used, "bonus-used", who=by)

    def check(self, fight: Fight, by: str) -> None:
        BONUS_ACTION.require(self.name in fight[by].bonus_actions, "no-feature", who=by)

    def play(self, fight: Fight, by: str) -> None:
        spend(fight, by, "bonus-action")
        fight.tell(BONUS_ACTION, "bonus-action", by=by, text=self.name)


@INTERACTION
@dataclass(frozen=True)
class Interact(Action):
    """Handle an object. The first is free, unless the GM finds it `hard`."""

    text: str | None = None
    hard: bool = False

    @classmethod
    def opens(cls, fight: Fight, by: str) -> None:
        check_can_act(fight, fight[by])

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

    def perform(self, fight: Fight, by: str, cost: str = "action") -> None:
        fight.tell(
            INTERACTION, "interacts", result=cost, by=by, text=self.text or term("an-object")
        )


@TURN
@dataclass(frozen=True)
class Free(Command[Combatant]):
    """A few words, a gesture or another small flourish."""

    text: str

    @classmethod
    def opens(cls, fight: Fight, by: str) -> None:
        TURN.require(fight[by].status == "up", "cannot-act", who=by)

    def play(self, fight: Fight, by: str) -> None:
        fight.tell(TURN, "flourish", by=by, text=self.text)
