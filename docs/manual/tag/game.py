"""Tag: touch someone to take a hit point from them."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from rules.core import encounter, gm, health
from rules.core.combatant import Effect
from rules.core.command import Command
from rules.core.events import Deed
from rules.core.fight import Fight
from rules.core.file.fields import Target
from rules.core.rule import Rule, Ruling
from rules.core.state import Offer
from rules.d20.figure import Figure
from rules.d20.game import GridGame, Moment

POINTS = 1

Rule("tag.sequence")
GM = Rule("tag.gm")
TOUCH = Rule("tag.touch", POINTS)
REACH = Ruling[Literal["adjacent", "anywhere"]]("tag.touch.reach")


class Touches(Deed):
    target: str


@TOUCH
@dataclass(frozen=True)
class Touch(Command[Figure]):
    target: Target

    def check(self, fight: Fight[Figure], by: str) -> None:
        near = fight.reads(REACH) == "anywhere" or fight[by].distance(fight[self.target]) == 1
        TOUCH.require(near, "out-of-reach", target=self.target)

    def play(self, fight: Fight[Figure], by: str) -> None:
        fight.tell(TOUCH, Touches(by=by, target=self.target))
        health.hurt(fight, TOUCH, self.target, POINTS)


class Tag(GridGame[Figure]):
    system = "tag"
    combatant = Figure
    effect = Effect
    commands = (Touch, *gm.COMMON_COMMANDS)

    def admit(self, fight: Fight[Figure], name: str) -> None:
        """Players may share a square."""

    def hp_changed(self, fight: Fight[Figure], name: str) -> None:
        health.set_status(fight, GM, name, "up" if fight[name].hp > 0 else "fled")

    def cut_ins(self, fight: Fight[Figure], moment: Moment) -> Iterator[Offer]:
        yield from ()


class Encounter(encounter.Encounter[Figure]):
    game = Tag()
