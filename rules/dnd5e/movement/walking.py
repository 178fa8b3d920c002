"""Moving."""

from dataclasses import KW_ONLY, dataclass, replace
from typing import Annotated, ClassVar

from rules.core.file.fields import Path, Since, Square
from rules.core.rule import Rule
from rules.d20 import routes
from rules.d20.grid import Space
from rules.d20.room import Route, occupants
from rules.d20.walking import Gait
from rules.dnd5e.combatant import Combatant, Fight, whole_feet
from rules.dnd5e.conditions import grappled, swayed
from rules.dnd5e.conditions.declared import Condition
from rules.dnd5e.edition import SQUARE
from rules.dnd5e.movement import diagonals, size
from rules.dnd5e.turn import surprise
from rules.dnd5e.turn.actions import Readiable

MOVEMENT = Rule("dnd5e.movement", SQUARE)
MOVEMENT(Gait.step)


@MOVEMENT
@dataclass(frozen=True)
class Walking(Gait[Combatant]):
    readied: bool = False  # such a move has a speed's worth of its own
    drags: bool = False

    def already_spent(self, mover: Combatant) -> float:
        return 0 if self.readied else mover.moved

    def record(self, fight: Fight, name: str, spent: float) -> None:
        if not self.readied:
            fight.put(replace(fight[name], moved=spent))

    def afford(self, fight: Fight, mover: Combatant, spent: float) -> None:
        surprise.check_ready(mover)
        allowance = mover.current_speed if self.readied else mover.movement
        MOVEMENT.require(allowance, "cannot-move", who=mover.name)
        MOVEMENT.require(whole_feet(spent) <= allowance, "too-far", who=mover.name)

    def cost(self, fight: Fight, mover: Combatant, old: Space, new: Space) -> float:
        swayed.check_approach(fight, mover, old, new)
        cramped = size.is_cramped(fight, mover, occupants(fight, new, mover.name))
        difficult = cramped or fight.state.board.slows(old, new)
        cost = SQUARE * (1 + difficult + sum(one.slows for one in mover.bearing(Condition)))
        cost = grappled.burdened(fight, mover, cost) if self.drags else cost
        return cost + diagonals.surcharge(fight, old, new)

    def passes(self, fight: Fight, mover: Combatant, other: Combatant) -> bool:
        return size.passes(fight, mover, other)

    def provokes(self, mover: Combatant) -> bool:
        return not mover.barred("provoke")

    def in_tow(self, fight: Fight, name: str) -> tuple[str, ...]:
        return tuple(grappled.held_by(fight, name)) if self.drags else ()

    def arrive(self, fight: Fight, name: str, left: Square) -> None:
        if self.drags:
            grappled.drag(fight, name, left)


@dataclass(frozen=True)
class Move(Readiable):
    """Walk along `path`, the squares entered, and perhaps `drag` whoever you are grappling."""

    gait: ClassVar[Walking] = Walking()
    readied_gait: ClassVar[Walking] = Walking(readied=True)
    path: Path
    _: KW_ONLY
    drag: Annotated[bool, "Drag whoever is grappled", Since(2)] = False

    @classmethod
    def opens(cls, fight: Fight, by: str) -> None:
        cls.gait.afford(fight, fight[by], fight[by].moved + SQUARE)

    def check(self, fight: Fight, by: str, *, readied: bool = False) -> None:
        if self.drag:
            grappled.check_drag(fight, by)
        Walking(readied, self.drag).check(fight, by, self.path)

    def play(self, fight: Fight, by: str) -> None:
        Walking(drags=self.drag).go(fight, by, self.path)

    def check_readied(self, fight: Fight, by: str) -> None:
        self.check(fight, by, readied=True)

    def detours(self, fight: Fight, by: str) -> list[Route]:
        return routes.toward(fight, self.readied_gait, by, self.path[-1])

    def perform(self, fight: Fight, by: str) -> None:
        Walking(readied=True, drags=self.drag).go(fight, by, self.path)
