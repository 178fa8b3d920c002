from rules.tag.game import Encounter, Touch

from rules.core.gm import Damage
from rules.d20.grid import Board

__all__ = ["Board", "Damage", "Encounter", "Touch"]
