"""The extra attack with a second light weapon."""

from dataclasses import replace

from rules.core.rule import Rule
from rules.dnd5e.combatant import Combatant, Fight
from rules.dnd5e.edition import EDITION
from rules.dnd5e.sheet import Weapon

TWO_WEAPONS = Rule("dnd5e.two-weapons", since=2)


@TWO_WEAPONS
def suits(fight: Fight, weapon: Weapon) -> bool:
    return weapon.light and (bool(weapon.melee_reach) or fight.reads(EDITION) == "2024")


@TWO_WEAPONS
def is_open(fight: Fight, me: Combatant, weapon: Weapon) -> bool:
    other = bool(me.light_used - {weapon.name})
    return other and suits(fight, weapon) and "off-hand" not in me.used


@TWO_WEAPONS
def note(fight: Fight, by: str, weapon: Weapon) -> None:
    if suits(fight, weapon):
        fight.put(replace(fight[by], light_used=fight[by].light_used | {weapon.name}))


def check(fight: Fight, me: Combatant, weapon: Weapon) -> None:
    TWO_WEAPONS.require(is_open(fight, me, weapon), "no-off-hand", who=me.name)
