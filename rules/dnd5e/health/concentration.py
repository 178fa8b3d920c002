"""Holding a readied spell."""

from rules.core.rule import Rule
from rules.core.wounds import Wound
from rules.d20 import readying
from rules.dnd5e import events
from rules.dnd5e.combatant import Combatant, Fight
from rules.dnd5e.health import saves
from rules.dnd5e.turn.spells import Cast

LEAST_DC = 10

SPELL = Rule("dnd5e.ready.spell", LEAST_DC)


def concentrating(one: Combatant) -> bool:
    return bool(one.readied) and isinstance(one.readied.action, Cast)


def test(fight: Fight, wound: Wound) -> None:
    me, dc = fight[wound.target], max(LEAST_DC, wound.amount // 2)
    if not (wound.amount and concentrating(me)):
        return
    if not saves.succeeds(fight, saves.Save(SPELL, me, "con"), dc, events.Concentration):
        readying.lapse(fight, SPELL, me.name)


def review(fight: Fight, name: str) -> None:
    if concentrating(fight[name]) and fight[name].has("incapacitated"):
        readying.lapse(fight, SPELL, name)
