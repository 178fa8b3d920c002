"""Moving."""

from dataclasses import dataclass, replace
from typing import ClassVar

from rules.core.file.fields import Path
from rules.core.rule import Rule
from rules.d20 import routes
from rules.d20.grid import Space
from rules.d20.room import Route, occupants
from rules.d20.walking import Gait
from rules.dnd5e.combatant import EDITION, SQUARE, Combatant, Fight
from rules.dnd5e.conditions.declared import Condition
from rules.dnd5e.turn import surprise
from rules.dnd5e.turn.actions import Action

SIZES_APART = 2  # to pass through an enemy

MOVEMENT = Rule("dnd5e.movement", SQUARE, SIZES_APART)
MOVEMENT(Gait.step)


@MOVEMENT
class Walking(Gait[Combatant]):
    def allowance(self, mover: Combatant) -> int:
        return mover.movement

    def already_spent(self, mover: Combatant) -> int:
        return mover.moved

    def record(self, fight: Fight, name: str, spent: int) -> None:
        fight.put(replace(fight[name], moved=spent))

    def afford(self, fight: Fight, mover: Combatant, spent: int) -> None:
        surprise.check_ready(mover)
        MOVEMENT.require(mover.current_speed, "cannot-move", who=mover.name)
        MOVEMENT.require(spent <= self.allowance(mover), "too-far", who=mover.name)

    def cost(self, fight: Fight, mover: Combatant, old: Space, new: Space) -> int:
        others = occupants(fight, new, mover.name)
        if fight.reads(EDITION) == "2024":
            others = [other for other in others if other.side != mover.side]
        difficult = bool(others) or fight.state.board.slows(old, new)
        slowed = any(one.slows for one in mover.bearing(Condition))
        return SQUARE + (SQUARE if difficult else 0) + (SQUARE if slowed else 0)

    def passes(self, fight: Fight, mover: Combatant, other: Combatant) -> bool:
        if fight.reads(EDITION) == "2024" and other.has("incapacitated"):
            return True
        return other.side == mover.side or abs(other.size - mover.size) >= SIZES_APART

    def provokes(self, mover: Combatant) -> bool:
        return not mover.barred("provoke")


class ReadiedWalking(Walking):
    """A readied move has a speed's worth of its own."""

    def allowance(self, mover: Combatant) -> int:
        return mover.current_speed

    def already_spent(self, mover: Combatant) -> int:
        return 0

    def record(self, fight: Fight, name: str, spent: int) -> None:
        pass


@dataclass(frozen=True)
class Move(Action):
    """Walk along `path`, the squares entered. A turn's movement can be split."""

    gait: ClassVar[Walking] = Walking()
    readied_gait: ClassVar[Walking] = ReadiedWalking()
    path: Path

    @classmethod
    def opens(cls, fight: Fight, by: str) -> None:
        cls.gait.afford(fight, fight[by], fight[by].moved + SQUARE)

    def check(self, fight: Fight, by: str) -> None:
        self.gait.check(fight, by, self.path)

    def play(self, fight: Fight, by: str) -> None:
        self.gait.go(fight, by, self.path)

    def check_readied(self, fight: Fight, by: str) -> None:
        self.readied_gait.check(fight, by, self.path)

    def detours(self, fight: Fight, by: str) -> list[Route]:
        return routes.toward(fight, self.readied_gait, by, self.path[-1])

    def perform(self, fight: Fight, by: str) -> None:
        self.readied_gait.go(fight, by, self.path)
