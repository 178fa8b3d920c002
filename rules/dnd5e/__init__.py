"""The order of combat in the fifth edition of Dungeons & Dragons, 2014 and 2024."""

from rules.core.amending import Amend, SetBoard, SetRuling, Upgrade
from rules.core.gm import Add, Apply, Damage, Heal, Remove, RemoveEffect, Reorder, SetHp
from rules.core.turns import Begin, EndFight
from rules.d20.grid import Board
from rules.d20.triggers import Call, Trigger
from rules.d20.walking import Place
from rules.dnd5e.attack.attack import Attack
from rules.dnd5e.combatant import Combatant, Effect
from rules.dnd5e.conditions.prone import DropProne, Stand
from rules.dnd5e.game import Delay, Encounter
from rules.dnd5e.health.saves import DexSave
from rules.dnd5e.movement.haste import Dash, Disengage
from rules.dnd5e.movement.walking import Move
from rules.dnd5e.turn.actions import BonusAction, Free
from rules.dnd5e.turn.dodge import Dodge
from rules.dnd5e.turn.initiative import RollInitiative
from rules.dnd5e.turn.interaction import Interact
from rules.dnd5e.turn.reaction import React
from rules.dnd5e.turn.ready import Ready
from rules.dnd5e.turn.spells import Cast

__all__ = [
    "Add", "Amend", "Apply", "Attack", "Begin", "Board", "BonusAction", "Call", "Cast", "Combatant",
    "Damage", "Dash", "Delay", "DexSave", "Disengage", "Dodge", "DropProne", "Effect", "Encounter",
    "EndFight", "Free", "Heal", "Interact", "Move", "Place", "React", "Ready", "Remove",
    "RemoveEffect", "Reorder", "RollInitiative", "SetBoard", "SetHp", "SetRuling", "Stand",
    "Trigger", "Upgrade",
]  # fmt: skip
