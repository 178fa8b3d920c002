"""Rolling for the turn order."""

from dataclasses import dataclass
from typing import Literal

from rules.core import turns
from rules.core.command import GMCommand
from rules.core.dice import D20
from rules.core.file.fields import Name
from rules.core.rule import Rule, Ruling
from rules.d20 import initiative
from rules.dnd5e import surprise
from rules.dnd5e.combatant import EDITION, Combatant, Fight, d20

INITIATIVE = Rule("dnd5e.initiative", str(D20))
TIES = Ruling[Literal["choose", "roll"]]("dnd5e.initiative.ties")


@INITIATIVE
@dataclass(frozen=True)
class RollInitiative(GMCommand[Combatant]):
    """Settle surprise, roll for the order and start. `ties` names who goes first in a tie."""

    ties: tuple[Name, ...] = ()

    @classmethod
    def opens(cls, fight: Fight) -> None:
        INITIATIVE.require(not fight.state.under_way, "under-way")

    def play(self, fight: Fight) -> None:
        turns.open_fight(fight)
        totals = {party: roll(fight, party) for party in initiative.parties(fight)}
        ranks = initiative.ranks(list(totals), totals.__getitem__)
        initiative.start(fight, [party for tied in ranks for party in self.untie(fight, tied)])

    def untie(self, fight: Fight, tied: list[initiative.Party]) -> list[initiative.Party]:
        if fight.reads(TIES) == "roll":
            return initiative.roll_off(fight, tied)
        chosen = [party for name in self.ties for party in tied if name in party]
        return list(dict.fromkeys(chosen + tied))


@INITIATIVE
def roll(fight: Fight, party: initiative.Party) -> int:
    members, revised = [fight[name] for name in party], fight.reads(EDITION) == "2024"
    face = d20(
        fight,
        party[0],
        "initiative",
        advantage=revised and all(surprise.hidden(fight, one) for one in members),
        disadvantage=revised and all(one.surprised for one in members),
    )
    return initiative.tell_roll(fight, party, face, members[0].dex)
