"""The order of combat in the fifth edition of Dungeons & Dragons, 2014 and 2024."""

from rules.core.amending import Amend, SetBoard, SetRuling
from rules.core.gm import Add, Apply, Damage, Heal, Remove, RemoveEffect, Reorder, SetHp
from rules.core.turns import Begin, EndFight
from rules.d20.grid import Board
from rules.d20.triggers import Call, Trigger
from rules.d20.walking import Place
from rules.dnd5e.actions import Cast, Dash, DexSave, Disengage, Dodge
from rules.dnd5e.attack import Attack
from rules.dnd5e.combatant import Combatant, Effect
from rules.dnd5e.game import Delay, Encounter
from rules.dnd5e.initiative import RollInitiative
from rules.dnd5e.movement import DropProne, Move, Stand
from rules.dnd5e.reaction import React
from rules.dnd5e.ready import Ready
from rules.dnd5e.turn import BonusAction, Free, Interact

__all__ = [
    "Add", "Amend", "Apply", "Attack", "Begin", "Board", "BonusAction", "Call", "Cast", "Combatant",
    "Damage", "Dash", "Delay", "DexSave", "Disengage", "Dodge", "DropProne", "Effect", "Encounter",
    "EndFight", "Free", "Heal", "Interact", "Move", "Place", "React", "Ready", "Remove",
    "RemoveEffect", "Reorder", "RollInitiative", "SetBoard", "SetHp", "SetRuling", "Stand",
    "Trigger",
]  # fmt: skip
