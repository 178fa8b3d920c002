"""Hit points and status. What 0 hit points means is up to each game."""

from dataclasses import replace

from rules.core import events
from rules.core.combatant import C, Status
from rules.core.fight import Fight
from rules.core.rule import Rule
from rules.core.wounds import Part, Wound


def hurt(fight: Fight[C], rule: Rule, target: str, amount: int) -> None:
    """Deal plain damage."""
    suffer(fight, resisted(fight, Wound(rule, target, (Part(rule, amount),))))


def resisted(fight: Fight[C], wound: Wound) -> Wound:
    """What gets past the game's `resistances`."""
    for resistance in fight.ruleset.consults(fight.game.resistances):
        wound = resistance(fight, wound)
    return wound


def suffer(fight: Fight[C], wound: Wound, told: type[events.Damage] = events.Damage) -> None:
    """Hit points go, the status follows them, and then comes the game's `aftermath`."""
    victim = fight[wound.target]
    hp = victim.hp - wound.amount
    fight.put(replace(victim, hp=hp))
    fight.tell(wound.rule, told(target=victim.name, amount=wound.amount, hp=hp))
    if not victim.gone:
        fight.game.hp_changed(fight, victim.name)
        for follow in fight.ruleset.consults(fight.game.aftermath):
            follow(fight, wound)


def heal(
    fight: Fight[C], rule: Rule, target: str, amount: int, told: type[events.Heal] = events.Heal
) -> None:
    """Healing counts up from 0 and stops at the maximum."""
    patient = fight[target]
    if patient.gone:
        fight.tell(rule, events.PastHealing(target=target))
        return
    before = max(patient.hp, 0)
    hp = min(before + amount, patient.max_hp)
    fight.put(replace(patient, hp=hp))
    fight.tell(rule, told(target=target, amount=hp - before, hp=hp))
    fight.game.hp_changed(fight, target)


def set_status(fight: Fight[C], rule: Rule, name: str, status: Status) -> None:
    if fight[name].status == status:
        return
    contested = len(fight.state.sides_standing) > 1
    fight.put(replace(fight[name], status=status))
    fight.tell(rule, events.Status(result=status, who=name))
    fight.game.review(fight, name)
    if contested and len(fight.state.sides_standing) == 1:
        winners = tuple(one.name for one in fight if one.status == "up")
        fight.tell(fight.rule("sequence"), events.Victory(names=winners))
