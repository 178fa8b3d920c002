"""Rushing at an enemy."""

from dataclasses import dataclass
from itertools import pairwise
from typing import ClassVar

from rules.core.events import Term, term
from rules.core.file.fields import Name, Path
from rules.d20.grid import Space
from rules.d20.routes import closer, routes
from rules.d20.walking import Route
from rules.dnd4e import attack
from rules.dnd4e.actions import CHARGE, CHARGE_BONUS, CHARGE_SQUARES, Action
from rules.dnd4e.combatant import Fight
from rules.dnd4e.movement import Walking


@CHARGE
@dataclass(frozen=True)
class Charge(Action):
    """Run along `path`, then make a basic melee attack on `target`."""

    cost = "standard"
    gait: ClassVar[Walking] = Walking()
    target: Name
    path: Path

    @classmethod
    def opens(cls, fight: Fight, by: str) -> None:
        super().opens(fight, by)
        cls.gait.afford(fight, fight[by], CHARGE_SQUARES)

    def check(self, fight: Fight, by: str) -> None:
        me, foe = fight[by], fight[self.target]
        CHARGE.require(not foe.gone, "out", who=foe.name)
        CHARGE.require(len(self.path) >= CHARGE_SQUARES, "short-charge", squares=CHARGE_SQUARES)
        gaps = [foe.space.distance(Space(*square, me.size)) for square in (me.at, *self.path)]
        CHARGE.require(all(far > near for far, near in pairwise(gaps)), "not-closer")
        CHARGE.require(gaps[-1] == attack.BASIC.range, "out-of-reach", target=foe.name)
        self.gait.check(fight, by, self.path)

    def detours(self, fight: Fight, by: str) -> list[Route]:
        return routes(fight, self.gait, by, closer(fight[self.target].space, fight[by].size))

    def perform(self, fight: Fight, by: str) -> None:
        fight.change(by, charged=True, actions=(), extra_action=False)
        fight.tell(CHARGE, "charge", by=by, target=self.target, bonus=CHARGE_BONUS)
        self.gait.go(fight, by, self.path)
        fight.then(attack.swing, by, self.target, attack.BASIC, CHARGE_BONUS)

    @property
    def term(self) -> Term:
        return term("do-charge", target=self.target)
