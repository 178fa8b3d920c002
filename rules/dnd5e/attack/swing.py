"""One attack roll, as the rules that change it see it."""

from rules.d20 import attack
from rules.dnd5e.combatant import Combatant


class Swing(attack.Swing[Combatant]):
    @property
    def bonus(self) -> int:
        return self.attacker.attack
