"""Moving, crawling and standing up."""

from dataclasses import dataclass
from typing import ClassVar

from rules.core import effects
from rules.core.command import Command
from rules.core.file.fields import Path
from rules.core.rule import Rule
from rules.d20 import routes
from rules.d20.figure import occupants
from rules.d20.grid import Space
from rules.d20.walking import Gait, Route
from rules.dnd5e import surprise
from rules.dnd5e.combatant import EDITION, SQUARE, Combatant, Effect, Fight
from rules.dnd5e.turn import Action

SIZES_APART = 2  # to pass through an enemy

MOVEMENT = Rule("dnd5e.movement", SQUARE, SIZES_APART)
PRONE = Rule("dnd5e.movement.prone")


@MOVEMENT
@PRONE
class Walking(Gait[Combatant]):
    def allowance(self, mover: Combatant) -> int:
        return mover.movement

    def already_spent(self, mover: Combatant) -> int:
        return mover.moved

    def record(self, fight: Fight, name: str, spent: int) -> None:
        fight.change(name, moved=spent)

    def afford(self, fight: Fight, mover: Combatant, spent: int) -> None:
        surprise.SURPRISE.require(not surprise.holds(fight, mover), "surprised", who=mover.name)
        MOVEMENT.require(mover.current_speed, "cannot-move", who=mover.name)
        MOVEMENT.require(spent <= self.allowance(mover), "too-far", who=mover.name)

    def cost(self, fight: Fight, mover: Combatant, old: Space, new: Space) -> int:
        others = occupants(fight, new, mover.name)
        if fight.reads(EDITION) == "2024":
            others = [other for other in others if other.side != mover.side]
        difficult = bool(others) or fight.state.board.slows(old, new)
        return SQUARE + (SQUARE if difficult else 0) + (SQUARE if mover.has("prone") else 0)

    def passes(self, fight: Fight, mover: Combatant, other: Combatant) -> bool:
        if fight.reads(EDITION) == "2024" and other.incapacitated:
            return True
        return other.side == mover.side or abs(other.size - mover.size) >= SIZES_APART

    def provokes(self, mover: Combatant) -> bool:
        return not mover.disengaged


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


@PRONE
class DropProne(Command[Combatant]):
    """Throw yourself down, for free."""

    @classmethod
    def opens(cls, fight: Fight, by: str) -> None:
        surprise.SURPRISE.require(not surprise.holds(fight, fight[by]), "surprised", who=by)
        PRONE.require(fight[by].status == "up", "cannot-act", who=by)
        PRONE.require(not fight[by].has("prone"), "already-prone", who=by)

    def play(self, fight: Fight, by: str) -> None:
        effects.impose(fight, by, Effect("prone", condition="prone"))
        fight.tell(PRONE, "drops-prone", by=by)


@PRONE
class Stand(Command[Combatant]):
    """Get up, for half your speed."""

    @staticmethod
    def spent_after(me: Combatant) -> int:
        return me.moved + me.speed // 2

    @classmethod
    def opens(cls, fight: Fight, by: str) -> None:
        PRONE.require(fight[by].has("prone"), "not-prone", who=by)
        Move.gait.afford(fight, fight[by], cls.spent_after(fight[by]))

    def play(self, fight: Fight, by: str) -> None:
        fight.change(by, moved=self.spent_after(fight[by]))
        fight.tell(PRONE, "stands", by=by)
        effects.lift(fight, PRONE, by, "prone")
