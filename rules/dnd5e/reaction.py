"""The reaction, and the opportunity attack that spends it."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from rules.core.command import Command, refusal
from rules.core.events import term
from rules.core.offers import Accept
from rules.core.rule import Rule
from rules.core.state import Offer
from rules.d20 import readying
from rules.d20.figure import sees
from rules.d20.grid import Space
from rules.d20.triggers import Moment
from rules.dnd5e import attack, turn
from rules.dnd5e.combatant import EDITION, SQUARE, Combatant, Fight, spend

REACTION = Rule("dnd5e.reaction")
OPPORTUNITY = Rule("dnd5e.opportunity")


@REACTION
def check_reaction(fight: Fight, by: str) -> None:
    turn.check_can_act(fight, fight[by])
    REACTION.require("reaction" not in fight[by].used, "reaction-used", who=by)


def spend_reaction(fight: Fight, by: str) -> None:
    """A readied action needs the reaction too, so it goes with it."""
    spend(fight, by, "reaction")
    readying.lapse(fight, fight.rule("ready"), by)


def can_react(fight: Fight, by: str) -> bool:
    return not refusal(check_reaction, fight, by)


@REACTION
@dataclass(frozen=True)
class React(Command[Combatant]):
    """Spend your reaction on the feature or spell `name`, on anyone's turn."""

    any_turn = True
    name: str

    @classmethod
    def opens(cls, fight: Fight, by: str) -> None:
        check_reaction(fight, by)

    def play(self, fight: Fight, by: str) -> None:
        fight.tell(REACTION, "reacts", by=by, text=self.name)
        spend_reaction(fight, by)


@OPPORTUNITY
def offers(fight: Fight, moment: Moment) -> Iterator[Offer]:
    if not (moment.provokes and moment.who and moment.square):
        return
    mover = fight[moment.who]
    entering = Space(*moment.square, mover.size)
    for one in fight:
        if (
            (one.side != mover.side or fight.reads(EDITION) == "2024")
            and one.distance(mover) <= one.reach // SQUARE < one.space.distance(entering)
            and attack.in_reach(fight, one.name, mover.name)
            and can_react(fight, one.name)
            and sees(fight, one, mover)
        ):
            question = term("offer-opportunity", target=mover.name)
            take = partial(strike, one.name, mover.name)
            yield Offer(one.name, "opportunity", OPPORTUNITY, question, take)


def strike(by: str, target: str, fight: Fight, answer: Accept) -> None:
    fight.tell(OPPORTUNITY, "opportunity", by=by)
    spend_reaction(fight, by)
    attack.Attack(target).perform(fight, by)
