"""Defending, and switching weapons."""

from dataclasses import asdict, dataclass
from fractions import Fraction

from rules.akasha import rolls
from rules.akasha.ap import Action
from rules.akasha.combatant import Combatant, Fight
from rules.core import turns
from rules.core.file.fields import Count, DiceText, Positive
from rules.core.rule import Rule

FACTOR = "1.5"

DEFEND = Rule("akasha.defend", FACTOR, cost=8)
SWITCH_WEAPON = Rule("akasha.switch-weapon", 0, cost=5)


@DEFEND
def armour(fight: Fight, one: Combatant) -> int:
    return rolls.rounded(fight, one.armour * Fraction(FACTOR)) if one.defending else one.armour


@DEFEND
class Defend(Action):
    """Raise your armour until your next turn."""

    rule = DEFEND
    special = True
    fighting = True
    once = True

    def perform(self, fight: Fight, by: str) -> None:
        fight.change(by, defending=True)
        fight.tell(DEFEND, "defends", by=by, amount=armour(fight, fight[by]))


@SWITCH_WEAPON
@dataclass(frozen=True, kw_only=True)
class SwitchWeapon(Action):
    """Take up another weapon and end your turn. A number left out stays as it was."""

    rule = SWITCH_WEAPON
    special = True
    once = True
    ranged: bool = False
    range: Positive | None = None
    damage: DiceText | None = None
    attack_power: Count | None = None

    def perform(self, fight: Fight, by: str) -> None:
        weapon = {key: value for key, value in asdict(self).items() if value is not None}
        fight.change(by, switched=True, jammed=False, unloaded=False, **weapon)
        fight.tell(SWITCH_WEAPON, "switches", by=by)
        turns.end_turn(fight, by)
