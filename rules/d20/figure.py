"""A combatant on the grid."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeVar

from rules.core.combatant import Combatant
from rules.core.fight import Fight
from rules.core.file.fields import Count, Few, Label, Square, running
from rules.d20.grid import Space


@dataclass(frozen=True, kw_only=True)
class Figure(Combatant):
    at: Square
    ac: int
    attack: int
    speed: Count
    dex: int = 0
    size: Few = 1
    monster: bool = False
    group: Label | None = None
    surprised: bool = False
    stealth: int | None = None  # the total of the check, if hiding as the fight starts
    perception: int = 0  # the modifier
    readied: Any = running(None)  # the `Ready` command that is waiting

    @cached_property
    def space(self) -> Space:
        return Space(*self.at, self.size)

    def distance(self, other: "Figure") -> int:
        return self.space.distance(other.space)


F = TypeVar("F", bound=Figure)
PASSIVE = 10  # a passive check takes this in place of a roll

# The numbers that the book's examples and the table's new figures start from.
STOCK: dict[str, Any] = dict(side="party", hp=30, ac=15, attack=5, damage="5")
MONSTER: dict[str, Any] = dict(side="foes", monster=True)


def caught_off_guard(fight: Fight[F], one: F, notices: Callable[[F, F], bool]) -> bool:
    """Surprised on the GM's word, or by noticing not even one foe."""
    foes = [other for other in fight if other.side != one.side]
    return one.surprised or (bool(foes) and not any(notices(one, foe) for foe in foes))


def sees(fight: Fight[Any], watcher: Figure, target: Figure) -> bool:
    if watcher.has("blinded") or target.has("invisible"):
        return False
    return bool(fight.state.board.clear_line(watcher.space, target.space))


def occupants(fight: Fight[F], space: Space, besides: str) -> list[F]:
    return [one for one in fight if one.space.overlaps(space) and one.name != besides]


def check_room(fight: Fight[Any], name: str, square: Square) -> None:
    movement, space = fight.rule("movement"), Space(*square, fight[name].size)
    movement.require(not fight.state.board.blocks(space), "wall")
    if others := occupants(fight, space, name):
        raise movement.refusal("occupied", who=others[0].name)


def check_target(fight: Fight[Any], by: str, target: str, squares: int) -> None:
    """Refuse an attack on someone who is gone, too far away or behind a wall."""
    attack, me, foe = fight.rule("attack"), fight[by], fight[target]
    attack.require(by != target, "self-target")
    attack.require(not foe.gone, "out", who=target)
    attack.require(me.distance(foe) <= squares, "out-of-reach", target=target)
    attack.require(fight.state.board.clear_line(me.space, foe.space), "no-line", target=target)
