"""Combat in the fourth edition of Dungeons & Dragons."""

from rules.core.amending import Amend, SetBoard, SetRuling, Upgrade
from rules.core.gm import Add, Apply, Damage, Heal, Remove, RemoveEffect, Reorder, SetHp
from rules.core.turns import Begin, EndFight
from rules.d20.grid import Board
from rules.d20.triggers import Call, Trigger
from rules.d20.walking import Place
from rules.dnd4e.attack.attack import Attack
from rules.dnd4e.combatant import Combatant, Effect
from rules.dnd4e.conditions.grab import Escape, Release
from rules.dnd4e.conditions.prone import Stand
from rules.dnd4e.game import Encounter
from rules.dnd4e.health.rest import ExtendedRest, PassTime, ShortRest, SpendSurge
from rules.dnd4e.health.second_wind import SecondWind
from rules.dnd4e.movement.charge import Charge
from rules.dnd4e.movement.walking import Move, Shift
from rules.dnd4e.powers import Power, TriggeredPower
from rules.dnd4e.turn.action_point import ActionPoint
from rules.dnd4e.turn.actions import Free, Minor
from rules.dnd4e.turn.delay import Delay
from rules.dnd4e.turn.initiative import RollInitiative
from rules.dnd4e.turn.ready import Ready
from rules.dnd4e.turn.sustain import Sustain

__all__ = [
    "ActionPoint", "Add", "Amend", "Apply", "Attack", "Begin", "Board", "Call", "Charge",
    "Combatant", "Damage", "Delay", "Effect", "Encounter", "EndFight", "Escape", "ExtendedRest",
    "Free", "Heal", "Minor", "Move", "PassTime", "Place", "Power", "Ready", "Release", "Remove",
    "RemoveEffect", "Reorder", "RollInitiative", "SecondWind", "SetBoard", "SetHp", "SetRuling",
    "Shift", "ShortRest", "SpendSurge", "Stand", "Sustain", "Trigger", "TriggeredPower",
    "Upgrade",
]  # fmt: skip
