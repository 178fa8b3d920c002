"""Building up speed in a vehicle."""

from dataclasses import dataclass, replace

from rules.akasha import move
from rules.akasha.ap import Action
from rules.akasha.blow import break_ram
from rules.akasha.combatant import Fight, To
from rules.core.rule import Rule

DAMAGE_A_TURN = 1

RAM = Rule("akasha.ram", DAMAGE_A_TURN, cost=9)


@RAM
@dataclass(frozen=True)
class Ram(Action):
    """Drive one step `to` a zone. A melee on a later turn delivers the ram."""

    rule = RAM
    once = True
    to: To

    @classmethod
    def opens(cls, fight: Fight, by: str) -> None:
        RAM.require(fight[by].driving, "not-driving", who=by)
        RAM.require(not fight[by].rammed, "one-step", who=by)
        super().opens(fight, by)

    def check(self, fight: Fight, by: str) -> None:
        move.check_step(fight, by, self.to)
        RAM.require(self.to != fight[by].zone, "no-link", zone=self.to)

    def perform(self, fight: Fight, by: str) -> None:
        fight.put(replace(fight[by], ramming=fight[by].ramming + 1, rammed=True))
        move.enter(fight, RAM, by, self.to)


@RAM
def momentum(fight: Fight, name: str) -> int:
    """The piercing damage that a melee gains. It gains none in a turn spent moving."""
    me = fight[name]
    return 0 if me.rammed or name != fight.state.acting else me.ramming * DAMAGE_A_TURN


def end_turn(fight: Fight, name: str) -> None:
    if not fight[name].rammed:
        break_ram(fight, name)
    fight.put(replace(fight[name], rammed=False))
