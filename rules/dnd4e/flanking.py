"""Having an enemy between two allies."""

from rules.core.rule import Rule
from rules.d20.figure import sees
from rules.d20.grid import Space
from rules.d20.triggers import flank_partner
from rules.dnd4e import conditions
from rules.dnd4e.combatant import Combatant, Fight

FLANKING = Rule("dnd4e.flanking")
FLANKING(Space.between)
FLANKING(flank_partner)


@FLANKING
def can_flank(fight: Fight, flanker: Combatant, target: Combatant) -> bool:
    return conditions.alert(flanker) and sees(fight, flanker, target)


def flanks(fight: Fight, attacker: Combatant, target: Combatant) -> bool:
    partner = flank_partner(fight, attacker, target)
    if partner:
        fight.tell(FLANKING, "flank", by=attacker.name, who=partner.name, target=target.name)
    return partner is not None
