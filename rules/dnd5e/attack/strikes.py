"""Paying for the attacks of one Attack action."""

from dataclasses import dataclass, replace

from rules.core.file.fields import Target
from rules.core.rule import Rule
from rules.dnd5e import events
from rules.dnd5e.combatant import Cost, Fight
from rules.dnd5e.turn.actions import Action

EXTRA = Rule("dnd5e.attack.extra", since=2)


@dataclass(frozen=True)
class Strike(Action):
    """An attack, or what takes the place of one."""

    target: Target

    @classmethod
    def payable(cls, fight: Fight, by: str) -> None:
        """There are few enough ways to strike that each is tried."""

    def cost(self, fight: Fight, by: str) -> Cost | None:
        return None if fight[by].attacks_left and not self.as_ else super().cost(fight, by)

    def pay(self, fight: Fight, by: str) -> None:
        super().pay(fight, by)
        if not self.as_:
            count(fight, by)


def count(fight: Fight, by: str) -> None:
    me = fight[by]
    if me.attacks_left and fight.plays_by(EXTRA):
        fight.tell(EXTRA, events.Wields(result="again", by=by, text=""))
    fight.put(replace(me, attacks_left=(me.attacks_left or me.attacks) - 1))
