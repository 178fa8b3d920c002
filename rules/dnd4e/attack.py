"""Attacks, in stages, so that others can cut in before and after each."""

from dataclasses import dataclass

from rules.core import health
from rules.core.command import refusal
from rules.core.dice import D20, Dice
from rules.core.errors import Unreadable, unknown
from rules.core.events import Term, term
from rules.core.file.fields import Name
from rules.core.rule import Rule
from rules.d20.figure import check_target
from rules.d20.grid import Space
from rules.d20.triggers import Moment, pause
from rules.dnd4e import combat_advantage, conditions, second_wind, sneak_attack
from rules.dnd4e.actions import Action
from rules.dnd4e.combatant import Combatant, Fight, Power

ALWAYS_MISSES = 1
ALWAYS_HITS = 20
BASIC = Power("basic")

ATTACK = Rule("dnd4e.attack", str(D20), ALWAYS_MISSES, ALWAYS_HITS)


@dataclass(frozen=True)
class Attack(Action):
    """The basic melee attack, or a `power`. Its later attacks go to `others`, or else `target`.

    `bonus` is any further modifier to the roll, such as for cover.
    """

    cost = "standard"
    target: Name
    power: str | None = None
    others: tuple[Name, ...] = ()
    bonus: int = 0

    @classmethod
    def samples(cls, fight: Fight, by: str) -> list["Attack"]:
        powers = [None, *(power.name for power in fight[by].powers)]
        foes = sorted((one for one in fight if one.name != by), key=fight[by].distance)
        return [cls(foe.name, power) for foe in foes for power in powers]

    def power_of(self, me: Combatant) -> Power:
        powers = {power.name: power for power in me.powers}
        if self.power and self.power not in powers:
            raise unknown("power", self.power, powers)
        power = powers[self.power] if self.power else BASIC
        if len(self.others) >= power.attacks:
            raise Unreadable("others", "too-many", limit=power.attacks - 1)
        return power

    def check(self, fight: Fight, by: str) -> None:
        for target in (self.target, *self.others):
            check_target(fight, by, target, self.power_of(fight[by]).range)

    def perform(self, fight: Fight, by: str) -> None:
        power = self.power_of(fight[by])
        if self.power:
            fight.tell(ATTACK, "power", by=by, power=power.name)
        self.aim(fight, by)
        for target in (self.target, *self.others, *[self.target] * power.attacks)[: power.attacks]:
            fight.then(swing, by, target, power, self.bonus)

    def aim(self, fight: Fight, by: str) -> None:
        if self.power_of(fight[by]).kind != "melee":
            pause(fight, Moment("aim", by, before=True, provokes=True))

    @property
    def term(self) -> Term:
        return term("do-attack", target=self.target)


def possible(fight: Fight, by: str, target: str, power: Power = BASIC) -> bool:
    return not conditions.helpless(fight[by]) and not refusal(
        check_target, fight, by, target, power.range
    )


def swing(fight: Fight, by: str, target: str, power: Power = BASIC, bonus: int = 0) -> None:
    """One attack: interrupts, then the roll, then reactions."""
    if not possible(fight, by, target, power):
        fight.tell(ATTACK, "attack-lost", by=by, target=target)
        return
    centre = fight[target].space  # an area stays here, wherever an interrupt takes the target
    for victim in caught(fight, by, target, centre, power):
        pause(fight, Moment("attack", by, before=True, target=victim))
    fight.then(resolve, by, target, centre, power, bonus)


def caught(fight: Fight, by: str, target: str, centre: Space, power: Power) -> list[str]:
    """Whom the attack strikes, if it is made now."""
    if power.kind != "area":
        return [target] if possible(fight, by, target, power) else []
    if conditions.helpless(fight[by]):
        return []
    near = (one for one in fight if one.space.distance(centre) <= power.burst)
    return [one.name for one in near if fight.state.board.clear_line(centre, one.space)]


def resolve(fight: Fight, by: str, target: str, centre: Space, power: Power, bonus: int) -> None:
    if not (victims := caught(fight, by, target, centre, power)):
        fight.tell(ATTACK, "attack-lost", by=by, target=target)
    rolled = None  # an area attack rolls its damage once for all
    for victim in victims:
        rolled = strike(fight, fight[by], fight[victim], power, bonus, rolled)
        pause(fight, Moment("attack", by, target=victim))


@ATTACK
def strike(
    fight: Fight, me: Combatant, foe: Combatant, power: Power, bonus: int, rolled: int | None
) -> int | None:
    advantage = combat_advantage.judge(fight, me, foe, melee=power.kind == "melee")
    bonus += attack_bonus(fight, me, power) + (combat_advantage.BONUS if advantage else 0)
    defence = defence_against(fight, me, foe, power)
    face = fight.roll(D20, me.name, "attack")
    total = face + bonus
    hit = face == ALWAYS_HITS or (face != ALWAYS_MISSES and total >= defence)
    critical = face == ALWAYS_HITS and total >= defence
    damage = extra = 0
    sneak = sneak_attack.claim(fight, me, power) if hit and advantage else None
    if hit:
        dice = Dice.parse(power.damage or me.damage)
        if not critical and rolled is None:
            rolled = fight.roll(dice, me.name, "damage")
        if sneak:
            extra = sneak.highest if critical else fight.roll(sneak, me.name, "sneak-attack")
        damage = max(0, (dice.highest if critical else rolled or 0) + extra)
    result = "critical" if critical else outcome(hit=hit, reaches=total >= defence)
    fight.tell(
        ATTACK, "attack", result=result, by=me.name, target=foe.name, face=face, bonus=bonus,
        total=total, against=term(power.defence), defence=defence, hit=hit, damage=damage,
    )  # fmt: skip
    if sneak:
        fight.tell(sneak_attack.SNEAK_ATTACK, "sneak-attack", dice=str(sneak), amount=extra)
    if hit:
        health.hurt(fight, ATTACK, foe.name, damage)
    return rolled


def outcome(*, hit: bool, reaches: bool) -> str:
    if hit:
        return "hit" if reaches else "natural-hit"
    return "natural-miss" if reaches else "miss"


@conditions.PRONE
def attack_bonus(fight: Fight, me: Combatant, power: Power) -> int:
    bonus = me.attack if power.attack is None else power.attack
    if me.has("prone"):
        fight.tell(conditions.PRONE, "prone-attack", by=me.name, bonus=conditions.PRONE_ATTACK)
        bonus += conditions.PRONE_ATTACK
    return bonus


@conditions.PRONE
def defence_against(fight: Fight, me: Combatant, foe: Combatant, power: Power) -> int:
    own: int | None = getattr(foe, power.defence)
    defence = foe.ac if own is None else own
    if foe.has("prone") and power.kind == "ranged" and me.distance(foe) > 1:
        fight.tell(conditions.PRONE, "prone-defence", who=foe.name, bonus=conditions.PRONE_DEFENCE)
        defence += conditions.PRONE_DEFENCE
    return defence + (second_wind.DEFENCE_BONUS if foe.guarded else 0)
