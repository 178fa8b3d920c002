"""Dash, Disengage, Dodge, and casting a spell."""

from dataclasses import dataclass

from rules.core.command import GMCommand
from rules.core.events import Term, term
from rules.core.file.fields import Name
from rules.core.rule import Rule
from rules.dnd5e.combatant import Combatant, Fight, d20
from rules.dnd5e.turn import TURN, Action

DASH = Rule("dnd5e.dash")
DISENGAGE = Rule("dnd5e.disengage")
DODGE = Rule("dnd5e.dodge", 0)


@DASH
class Dash(Action):
    """Gain your speed again in movement."""

    def perform(self, fight: Fight, by: str) -> None:
        fight.change(by, dashed=True)
        fight.tell(DASH, "dash", by=by, feet=fight[by].current_speed)


@DISENGAGE
class Disengage(Action):
    """Move without provoking for the rest of the turn."""

    def perform(self, fight: Fight, by: str) -> None:
        fight.change(by, disengaged=True)
        fight.tell(DISENGAGE, "disengage", by=by)


@DODGE
class Dodge(Action):
    """Be harder to hit until your next turn."""

    def perform(self, fight: Fight, by: str) -> None:
        fight.change(by, dodging=True)
        fight.tell(DODGE, "dodge", by=by)
        review_dodge(fight, by)


@DODGE
def review_dodge(fight: Fight, name: str) -> None:
    me = fight[name]
    if me.dodging and (me.incapacitated or not me.current_speed):
        fight.change(name, dodging=False)
        fight.tell(DODGE, "dodge-lost", who=name)


@DODGE
@dataclass(frozen=True)
class DexSave(GMCommand[Combatant]):
    """Call for a Dexterity save against `dc`. A dodger has advantage."""

    target: Name
    dc: int

    def play(self, fight: Fight) -> None:
        me = fight[self.target]
        face = d20(fight, me.name, "save", advantage=me.dodging)
        total = face + (me.dex if me.dex_save is None else me.dex_save)
        result = "success" if total >= self.dc else "failure"
        fight.tell(DODGE, "dex-save", result=result, by=me.name, total=total, defence=self.dc)


@dataclass(frozen=True)
class Cast(Action):
    """Cast `spell` with your action, and with a slot unless it is a `cantrip`."""

    spell: str
    cantrip: bool = False

    def check(self, fight: Fight, by: str) -> None:
        TURN.require(self.cantrip or fight[by].slots_spent < fight[by].slots, "no-slot", who=by)

    def check_readied(self, fight: Fight, by: str) -> None:
        """The slot was spent on readying."""

    def play(self, fight: Fight, by: str) -> None:
        self.spend_slot(fight, by)
        super().play(fight, by)

    def spend_slot(self, fight: Fight, by: str) -> None:
        if not self.cantrip:
            fight.change(by, slots_spent=fight[by].slots_spent + 1)
            fight.tell(TURN, "spends-slot", by=by)

    def perform(self, fight: Fight, by: str) -> None:
        fight.tell(TURN, "casts", by=by, spell=self.spell)

    @property
    def term(self) -> Term:
        return term("do-cast", spell=self.spell)
