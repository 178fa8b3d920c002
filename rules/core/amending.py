"""The GM changes what a fight was set up with. Each change counts from its step on."""

from dataclasses import dataclass
from typing import Any

from rules.core.combatant import Combatant, check_hp
from rules.core.command import GMCommand
from rules.core.errors import unknown
from rules.core.fight import Fight
from rules.core.file.fields import Label, file_fields
from rules.core.state import Board


@dataclass(frozen=True)
class Amend(GMCommand[Any]):
    """Give the combatant of this name new numbers. Effects, and what they have spent, stay."""

    combatant: Combatant

    def play(self, fight: Fight[Any]) -> None:
        new, name = self.combatant, self.combatant.name
        if name not in fight.state.combatants:
            raise unknown("name", name, fight.state.combatants)
        check_hp(new)
        shape: type = type(new)
        fight.change(name, **{key: getattr(new, key) for key in file_fields(shape)})
        fight.tell(fight.rule("gm"), "amended", target=name)
        if not fight[name].gone:
            fight.game.admit(fight, name)
            fight.game.hp_changed(fight, name, 0)


@dataclass(frozen=True)
class SetBoard(GMCommand[Any]):
    """Replace the board, as when a door shuts or a bridge falls."""

    board: Board

    def play(self, fight: Fight[Any]) -> None:
        fight.set(board=self.board)
        for one in fight:
            fight.game.admit(fight, one.name)
        fight.tell(fight.rule("gm"), "board-set")


@dataclass(frozen=True)
class SetRuling(GMCommand[Any]):
    """Play by this `option` of the `ruling` from now on."""

    ruling: Label
    option: Label

    def play(self, fight: Fight[Any]) -> None:
        rulings = fight.game.rulings
        if self.ruling not in rulings:
            raise unknown("ruling", self.ruling, rulings)
        if self.option not in rulings[self.ruling].options:
            raise unknown("option", self.option, rulings[self.ruling].options)
        fight.set(rulings={**fight.state.rulings, self.ruling: self.option})
        fight.tell(fight.rule("gm"), "ruling-set", ruling=self.ruling, option=self.option)
