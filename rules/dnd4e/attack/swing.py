"""One attack roll, as the rules that change it see it."""

from dataclasses import dataclass

from rules.core.modifiers import Modifier
from rules.d20 import attack
from rules.dnd4e.combatant import Combatant
from rules.dnd4e.powers import BASIC, Power


@dataclass(frozen=True)
class Swing(attack.Swing[Combatant]):
    power: Power = BASIC

    @property
    def bonus(self) -> int:
        return self.attacker.attack if self.power.attack is None else self.power.attack

    @property
    def defence(self) -> tuple[str, int]:
        own: int | None = getattr(self.target, self.power.defence)
        return self.power.defence, self.target.ac if own is None else own

    def is_critical(self, face: int, *, reaches: bool) -> bool:
        return face == attack.ALWAYS_HITS and reaches


def stack(modifiers: list[Modifier]) -> list[Modifier]:
    """Of the bonuses of one type only the highest counts. The untyped all do."""

    def best(kind: str) -> Modifier:
        return max((one for one in modifiers if one.kind == kind), key=lambda one: one.amount)

    return [one for one in modifiers if one.kind is None or one is best(one.kind)]
