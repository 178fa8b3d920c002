"""The ways in which a grab ends."""

from dataclasses import dataclass

from rules.core import effects
from rules.core.dice import D20
from rules.core.file.fields import Name
from rules.dnd4e import attack, conditions
from rules.dnd4e.actions import Action, FreeAction
from rules.dnd4e.combatant import Combatant, Fight
from rules.dnd4e.conditions import GRABBED


def grabbers(one: Combatant) -> list[str | None]:
    """Who holds `one`, the first to grab first. None is a grab with no source."""
    return [effect.source for effect in one.effects if effect.condition == "grabbed"]


def let_go(fight: Fight, grabber: str | None, name: str) -> None:
    effects.lift(fight, GRABBED, name, "grabbed", lambda effect: effect.source == grabber)


@GRABBED
@dataclass(frozen=True)
class Escape(Action):
    """Try to break the oldest grab, or that of `source`: a d20 plus `bonus` against `defence`."""

    cost = "move"
    bonus: int
    defence: int
    source: Name | None = None

    @classmethod
    def opens(cls, fight: Fight, by: str) -> None:
        super().opens(fight, by)
        cls(0, 0).check(fight, by)

    def check(self, fight: Fight, by: str) -> None:
        GRABBED.require(grabbers(fight[by]), "not-grabbed", who=by)
        GRABBED.require(self.source in (None, *grabbers(fight[by])), "no-grab", who=self.source)

    def perform(self, fight: Fight, by: str) -> None:
        total = fight.roll(D20, by, "escape") + self.bonus
        free = total >= self.defence
        result = "success" if free else "failure"
        fight.tell(GRABBED, "escape", result=result, by=by, total=total, defence=self.defence)
        if free:
            let_go(fight, self.source or grabbers(fight[by])[0], by)


@GRABBED
@dataclass(frozen=True)
class Release(FreeAction):
    """Let go of someone you have grabbed."""

    target: Name

    def check(self, fight: Fight, by: str) -> None:
        GRABBED.require(by in grabbers(fight[self.target]), "no-grab", who=by)

    def play(self, fight: Fight, by: str) -> None:
        super().play(fight, by)
        fight.tell(GRABBED, "releases", by=by, target=self.target)
        let_go(fight, by, self.target)


@GRABBED
def loosen(fight: Fight, grabber: str) -> None:
    """Someone who can take no opportunity actions holds nobody."""
    if not conditions.alert(fight[grabber]):
        for one in fight:
            if grabber in grabbers(one):
                let_go(fight, grabber, one.name)


@GRABBED
def part(fight: Fight, mover: str) -> None:
    """A move by either one ends a grab that the grabber can no longer reach to keep."""
    for one in fight:
        for grabber in filter(None, grabbers(one)):
            if mover in (grabber, one.name) and not reaches(fight[grabber], one):
                let_go(fight, grabber, one.name)


def reaches(grabber: Combatant, held: Combatant) -> bool:
    melee = (power for power in (attack.BASIC, *grabber.powers) if power.kind == "melee")
    return any(grabber.distance(held) <= power.range for power in melee)
