"""Combat in the fourth edition of Dungeons & Dragons."""

from rules.core.amending import Amend, SetBoard, SetRuling
from rules.core.gm import Add, Apply, Damage, Heal, Remove, RemoveEffect, Reorder, SetHp
from rules.core.turns import Begin, EndFight
from rules.d20.grid import Board
from rules.d20.triggers import Call, Trigger
from rules.d20.walking import Place
from rules.dnd4e.action_point import ActionPoint
from rules.dnd4e.actions import Free, Minor
from rules.dnd4e.attack import Attack
from rules.dnd4e.charge import Charge
from rules.dnd4e.combatant import Combatant, Effect, Power, TriggeredPower
from rules.dnd4e.delay import Delay
from rules.dnd4e.game import Encounter
from rules.dnd4e.grab import Escape, Release
from rules.dnd4e.initiative import RollInitiative
from rules.dnd4e.movement import Move, Shift, Stand
from rules.dnd4e.ready import Ready
from rules.dnd4e.rest import ExtendedRest, PassTime, ShortRest, SpendSurge
from rules.dnd4e.second_wind import SecondWind
from rules.dnd4e.sustain import Sustain

__all__ = [
    "ActionPoint", "Add", "Amend", "Apply", "Attack", "Begin", "Board", "Call", "Charge",
    "Combatant", "Damage", "Delay", "Effect", "Encounter", "EndFight", "Escape", "ExtendedRest",
    "Free", "Heal", "Minor", "Move", "PassTime", "Place", "Power", "Ready", "Release", "Remove",
    "RemoveEffect", "Reorder", "RollInitiative", "SecondWind", "SetBoard", "SetHp", "SetRuling",
    "Shift", "ShortRest", "SpendSurge", "Stand", "Sustain", "Trigger", "TriggeredPower",
]  # fmt: skip
