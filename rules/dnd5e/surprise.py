"""Who is caught off guard, creature by creature."""

from functools import partial
from typing import Literal

from rules.core.rule import Rule, Ruling
from rules.d20.figure import PASSIVE, caught_off_guard
from rules.dnd5e.combatant import EDITION, Combatant, Fight, spend

ALERTNESS = 5
HIDE_DC = 15

SURPRISE = Rule("dnd5e.surprise", PASSIVE, ALERTNESS)
SURPRISE_2024 = Rule("dnd5e.surprise.2024", HIDE_DC)
TIE = Ruling[Literal["hider", "seeker"]]("dnd5e.surprise.tie")
REACTION = Ruling[Literal["after-first-turn", "next-turn"]]("dnd5e.surprise.reaction")


@SURPRISE
def passive_perception(one: Combatant) -> int:
    edge = {"advantage": ALERTNESS, "disadvantage": -ALERTNESS, None: 0}[one.alertness]
    return PASSIVE + one.perception + edge


@SURPRISE
@SURPRISE_2024
def notices(fight: Fight, watcher: Combatant, foe: Combatant) -> bool:
    if foe.stealth is None or (fight.reads(EDITION) == "2024" and foe.stealth < HIDE_DC):
        return True
    lead = passive_perception(watcher) - foe.stealth
    return lead > 0 or (lead == 0 and fight.reads(TIE) == "seeker")


@SURPRISE_2024
def hidden(fight: Fight, one: Combatant) -> bool:
    watchers = (other for other in fight if other.side != one.side)
    return one.stealth is not None and not any(notices(fight, other, one) for other in watchers)


@SURPRISE
def settle(fight: Fight) -> None:
    for one in fight:
        if caught_off_guard(fight, one, partial(notices, fight)):
            fight.change(one.name, surprised=True)
            rule = SURPRISE if fight.reads(EDITION) == "2014" else SURPRISE_2024
            fight.tell(rule, "surprised", who=one.name)


def holds(fight: Fight, one: Combatant) -> bool:
    """Whether surprise stops this creature acting. In 2024 it costs initiative alone."""
    return one.surprised and fight.reads(EDITION) == "2014"


@SURPRISE
def end_turn(fight: Fight, name: str) -> None:
    if holds(fight, fight[name]):
        if fight.reads(REACTION) == "next-turn":
            spend(fight, name, "reaction")
        fight.tell(SURPRISE, "surprise-ends", result=fight.reads(REACTION), who=name)
    fight.change(name, surprised=False, stealth=None)
