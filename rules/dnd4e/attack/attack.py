"""Declaring an attack, whom it catches, and its damage."""

from dataclasses import dataclass
from typing import Annotated

from rules.core.command import refusal
from rules.core.dice import D20, Dice
from rules.core.errors import Unreadable, unknown
from rules.core.events import AttackLost
from rules.core.file.fields import PROMINENT, Holds, Name, Target
from rules.core.modifiers import Explanation, Modifier
from rules.core.rule import Rule
from rules.core.terms import Term, term
from rules.core.wounds import Part
from rules.d20 import attack
from rules.d20.attack import ALWAYS_HITS, ALWAYS_MISSES, Hit
from rules.d20.game import Moment, pause
from rules.d20.grid import Space
from rules.d20.sight import check_target
from rules.dnd4e import events
from rules.dnd4e.attack.swing import Swing
from rules.dnd4e.combatant import Combatant, Fight
from rules.dnd4e.powers import BASIC, Power
from rules.dnd4e.turn.actions import Action

ATTACK = Rule("dnd4e.attack", str(D20), ALWAYS_MISSES, ALWAYS_HITS)
ATTACK(attack.hits)
ATTACK(Swing)


@dataclass(frozen=True)
class Attack(Action):
    """The basic melee attack, or a `power`. Its later attacks go to `others`, or else `target`.

    `bonus` is any further modifier to the roll, such as for cover.
    """

    cost = "standard"
    target: Target
    power: Annotated[str | None, "Power", Holds("own", among="powers"), PROMINENT] = None
    others: Annotated[tuple[Name, ...], "Further targets"] = ()
    bonus: Annotated[int, "Modifier"] = 0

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

    def swing_at(self, fight: Fight, by: str, target: str) -> Swing:
        given: tuple[Modifier, ...] = (fight.rule("gm").gives(self.bonus),) if self.bonus else ()
        return Swing(fight[by], fight[target], self.power_of(fight[by]), given=given)

    def explain(self, fight: Fight, by: str) -> Explanation:
        self.check(fight, by)
        return attack.explain(fight, self.swing_at(fight, by, self.target))

    def perform(self, fight: Fight, by: str) -> None:
        power = self.power_of(fight[by])
        if self.power:
            fight.tell(ATTACK, events.Power(by=by, power=power.name))
        self.aim(fight, by)
        for target in (self.target, *self.others, *[self.target] * power.attacks)[: power.attacks]:
            fight.then(declare, self.swing_at(fight, by, target))

    def aim(self, fight: Fight, by: str) -> None:
        if self.power_of(fight[by]).kind != "melee":
            pause(fight, Moment("aim", by, before=True, provokes=True))

    @property
    def term(self) -> Term:
        return term("do-attack", target=self.target)


def possible(fight: Fight, by: str, target: str, power: Power = BASIC) -> bool:
    return not fight[by].barred("act") and not refusal(check_target, fight, by, target, power.range)


def declare(fight: Fight, swing: Swing) -> None:
    """One attack: interrupts, then the roll, then reactions."""
    by, target = swing.attacker.name, swing.target.name
    if not possible(fight, by, target, swing.power):
        fight.tell(ATTACK, AttackLost(by=by, target=target))
        return
    centre = fight[target].space  # an area stays here, wherever an interrupt takes the target
    for victim in caught(fight, swing, centre):
        pause(fight, Moment("attack", by, before=True, target=victim.name))
    fight.then(resolve, swing, centre)


def caught(fight: Fight, swing: Swing, centre: Space) -> list[Combatant]:
    """Whom the attack strikes, if it is made now."""
    by, target, power = swing.attacker.name, swing.target.name, swing.power
    if power.kind != "area":
        return [fight[target]] if possible(fight, by, target, power) else []
    if fight[by].barred("act"):
        return []
    near = (one for one in fight if one.space.distance(centre) <= power.burst)
    return [one for one in near if fight.state.board.clear_line(centre, one.space)]


def resolve(fight: Fight, swing: Swing, centre: Space) -> None:
    by = swing.attacker.name
    if not (victims := caught(fight, swing, centre)):
        fight.tell(ATTACK, AttackLost(by=by, target=swing.target.name))
        return
    if swing.power.kind == "area":
        names, burst = tuple(one.name for one in victims), swing.power.burst
        fight.tell(
            ATTACK, events.Area(names=names, square=centre[:2], size=centre.size, squares=burst)
        )
    swings = (Swing(swing.attacker, one, swing.power, given=swing.given) for one in victims)
    attack.roll(fight, tuple(swings))
    for victim in victims:
        pause(fight, Moment("attack", by, target=victim.name))


def power_damage(fight: Fight, swing: Swing, hit: Hit) -> Part:
    dice = Dice.parse(swing.power.damage or swing.attacker.damage)
    if hit.critical:
        return Part(ATTACK, dice.highest)
    once_for_all = next((part for part in hit.shared if part.rule is ATTACK), None)
    return once_for_all or Part(ATTACK, fight.roll(dice, swing.attacker.name, "damage"))
