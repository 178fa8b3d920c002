"""The bonus for attacking someone who cannot defend properly."""

from rules.core.rule import Rule
from rules.d20.figure import sees
from rules.dnd4e import conditions, flanking
from rules.dnd4e.combatant import Combatant, Fight

BONUS = 2

COMBAT_ADVANTAGE = Rule("dnd4e.combat-advantage", BONUS)


@COMBAT_ADVANTAGE
def judge(fight: Fight, attacker: Combatant, target: Combatant, *, melee: bool) -> bool:
    """Whether this attacker has it against this target. Two sources are no better than one."""
    has_it = sees(fight, attacker, target) and (
        flanking.flanks(fight, attacker, target)
        or not conditions.alert(target)
        or (melee and target.has("prone"))
    )
    if has_it:
        fight.tell(COMBAT_ADVANTAGE, "combat-advantage", by=attacker.name, bonus=BONUS)
    return has_it
