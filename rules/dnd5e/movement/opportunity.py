"""Striking at someone who leaves your reach."""

from collections.abc import Iterator
from functools import partial

from rules.core.rule import Rule
from rules.core.state import Offer, Reply
from rules.core.terms import term
from rules.d20.events import Opportunity
from rules.d20.game import Moment
from rules.d20.grid import Space
from rules.d20.sight import sees
from rules.dnd5e.attack import attack
from rules.dnd5e.combatant import EDITION, SQUARE, Fight
from rules.dnd5e.turn.reaction import can_react, spend_reaction

OPPORTUNITY = Rule("dnd5e.opportunity")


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


def strike(by: str, target: str, fight: Fight, answer: Reply) -> None:
    fight.tell(OPPORTUNITY, Opportunity(by=by))
    spend_reaction(fight, by)
    attack.Attack(target).perform(fight, by)
