"""Who is caught off guard, and the surprise round."""

from typing import Literal

from rules.core.rule import Rule, Ruling
from rules.d20.figure import PASSIVE, caught_off_guard
from rules.dnd4e.combatant import Combatant, Fight

SURPRISE = Rule("dnd4e.surprise", PASSIVE)
ACTIONS = Ruling[Literal["one", "full-turn"]]("dnd4e.surprise.actions")


@SURPRISE
def notices(watcher: Combatant, foe: Combatant) -> bool:
    return foe.stealth is None or PASSIVE + watcher.perception > foe.stealth


@SURPRISE
def settle(fight: Fight) -> None:
    for one in fight:
        if caught_off_guard(fight, one, notices):
            fight.change(one.name, surprised=True)
    if names := tuple(one.name for one in fight if one.surprised):
        fight.set(round=0)
        fight.tell(SURPRISE, "surprise-round", names=names)


@SURPRISE
def sits_out(fight: Fight, name: str) -> bool:
    if fight[name].surprised and fight.state.round == 0:
        fight.tell(SURPRISE, "sits-out", who=name)
        return True
    return False


def wear_off(fight: Fight) -> None:
    for one in fight:
        if one.surprised or one.stealth is not None:
            fight.change(one.name, surprised=False, stealth=None)
