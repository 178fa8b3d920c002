"""Being moved by someone else, and teleporting. Neither costs movement or provokes."""

from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Annotated, Any, ClassVar, Literal

from rules.core.command import GMCommand, refusal
from rules.core.fight import Fight
from rules.core.file.fields import At, Name, Path, Square, Target
from rules.d20 import events
from rules.d20.grid import Space, neighbours
from rules.d20.room import Route, check_room

Way = Literal["push", "pull", "slide"]


def check_step(fight: Fight[Any], way: Way, by: str, target: str, leg: tuple[Square, ...]) -> None:
    rule, source = fight.rule("forced-movement"), fight[by].space
    old, new = (Space(*square, fight[target].size) for square in leg)
    rule.require(leg[1] in neighbours(leg[0]), "broken-path")
    rule.require(not fight.state.board.blocks_step(old, new), "wall")
    if blocked := refusal(check_room, fight, target, leg[1]):
        if blocked.reason == "wall":
            raise rule.refusal("wall")
        raise rule.refusal("occupied", who=blocked.facts["who"])
    rule.require(way != "push" or source.distance(new) > source.distance(old), "not-farther")
    rule.require(way != "pull" or source.distance(new) < source.distance(old), "not-nearer")


def force(fight: Fight[Any], way: Way, by: str, target: str, path: Route) -> None:
    trail = (fight[target].at, *path)
    fight.put(replace(fight[target], at=path[-1]))
    told = events.Forced(result=way, by=by, target=target, path=trail, squares=len(path))
    fight.tell(fight.rule("forced-movement"), told)
    fight.game.moved(fight, target)


def straight_away(fight: Fight[Any], by: str, target: str, squares: int) -> Route:
    """As much of a straight push as there is room for."""
    me, foe = fight[by], fight[target]
    dx, dy = (
        (there >= here + me.size) - (there + foe.size <= here)
        for here, there in zip(me.at, foe.at, strict=True)
    )
    trail = [foe.at]
    for _ in range(squares):
        leg = (trail[-1], (trail[-1][0] + dx, trail[-1][1] + dy))
        if refusal(check_step, fight, "push", by, target, leg):
            break
        trail.append(leg[1])
    return tuple(trail[1:])


@dataclass(frozen=True)
class Forcing(GMCommand[Any]):
    way: ClassVar[Way]
    source: Annotated[Name, "Caused by"]
    target: Target
    path: Path

    def play(self, fight: Fight[Any]) -> None:
        fight.rule("forced-movement").require(self.source != self.target, "self-target")
        for leg in pairwise((fight[self.target].at, *self.path)):
            check_step(fight, self.way, self.source, self.target, leg)
        force(fight, self.way, self.source, self.target, self.path)


class Push(Forcing):
    """Move `target` along `path`, each square of which is farther from `source`."""

    way = "push"


class Pull(Forcing):
    """Move `target` along `path`, each square of which is nearer to `source`."""

    way = "pull"


class Slide(Forcing):
    """Move `target` along any `path`."""

    way = "slide"


@dataclass(frozen=True)
class Teleport(GMCommand[Any]):
    """Have `target` vanish, and appear on a free square."""

    topic: ClassVar[str] = "forced-movement"  # of the game's rule for it
    target: Target
    at: At

    def play(self, fight: Fight[Any]) -> None:
        check_room(fight, self.target, self.at)
        fight.put(replace(fight[self.target], at=self.at))
        fight.tell(fight.rule(self.topic), events.Teleports(by=self.target, square=self.at))
        fight.game.moved(fight, self.target)
