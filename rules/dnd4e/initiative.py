"""Rolling for the turn order."""

from typing import Literal

from rules.core import turns
from rules.core.command import GMCommand
from rules.core.dice import D20
from rules.core.rule import Rule, Ruling
from rules.d20 import initiative
from rules.dnd4e.combatant import Combatant, Fight

INITIATIVE = Rule("dnd4e.initiative", str(D20))
TIES = Ruling[Literal["dexterity", "roll"]]("dnd4e.initiative.ties")


@INITIATIVE
def modifier(one: Combatant) -> int:
    return one.level // 2 + one.dex + one.initiative_bonus


@INITIATIVE
class RollInitiative(GMCommand[Combatant]):
    """Settle surprise, roll for the order and start the fight."""

    @classmethod
    def opens(cls, fight: Fight) -> None:
        INITIATIVE.require(not fight.state.under_way, "under-way")

    def play(self, fight: Fight) -> None:
        turns.open_fight(fight)
        scores = {}
        for party in initiative.parties(fight):
            leader = fight[party[0]]
            face = fight.roll(D20, leader.name, "initiative")
            total = initiative.tell_roll(fight, party, face, modifier(leader))
            dex = leader.dex if fight.reads(TIES) == "dexterity" else 0
            scores[party] = (total, modifier(leader), dex)
        ranks = initiative.ranks(list(scores), scores.__getitem__)
        initiative.start(fight, [one for tied in ranks for one in initiative.roll_off(fight, tied)])
