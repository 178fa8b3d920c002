"""Attack rolls."""

from dataclasses import KW_ONLY, dataclass

from rules.core import health
from rules.core.command import refusal
from rules.core.dice import D20, Dice
from rules.core.events import Term, term
from rules.core.file.fields import Name
from rules.core.rule import Rule
from rules.d20.figure import check_target, sees
from rules.d20.triggers import Moment, pause
from rules.dnd5e import turn
from rules.dnd5e.combatant import EDITION, SQUARE, Fight, d20, spend

ALWAYS_MISSES = 1
CRITICAL = 20

ATTACK = Rule("dnd5e.attack", str(D20), ALWAYS_MISSES, CRITICAL, SQUARE)


@ATTACK
@dataclass(frozen=True)
class Attack(turn.Action):
    """One attack of the Attack action, which may `draw` the weapon.

    `advantage` and `disadvantage` are for sources other than being prone and dodging.
    """

    target: Name
    _: KW_ONLY
    advantage: bool = False
    disadvantage: bool = False
    draw: bool = False

    @classmethod
    def opens(cls, fight: Fight, by: str) -> None:
        turn.check_can_act(fight, fight[by])
        if not fight[by].attacks_left:
            turn.check_action(fight, by)

    def check(self, fight: Fight, by: str) -> None:
        me = fight[by]
        check_target(fight, by, self.target, max(me.reach, me.range) // SQUARE)
        if self.draw and fight.reads(EDITION) == "2014":
            turn.INTERACTION.require("interaction" not in me.used, "needs-action", who=by)

    def play(self, fight: Fight, by: str) -> None:
        fight.change(by, attacks_left=(fight[by].attacks_left or fight[by].attacks) - 1)
        super().play(fight, by)

    def perform(self, fight: Fight, by: str) -> None:
        if self.draw:
            fight.tell(turn.INTERACTION, "draws", by=by)
            if fight.reads(EDITION) == "2014":
                spend(fight, by, "interaction")
        self.strike(fight, by)
        pause(fight, Moment("attack", by, target=self.target))

    def strike(self, fight: Fight, by: str) -> None:
        me, foe = fight[by], fight[self.target]
        close, dodged = me.distance(foe) <= 1, foe.dodging and sees(fight, foe, me)
        advantage = self.advantage or (foe.has("prone") and close)
        hindered = (
            self.disadvantage or dodged or me.has("prone") or (foe.has("prone") and not close)
        )
        face = d20(fight, by, "attack", advantage=advantage, disadvantage=hindered)
        total, damage = face + me.attack, 0
        hit = face == CRITICAL or (face != ALWAYS_MISSES and total >= foe.ac)
        if hit:
            dice = Dice.parse(me.damage)
            again = Dice(dice.groups if face == CRITICAL else ())
            damage = max(0, fight.roll(dice + again, by, "damage"))
        result = "hit" if hit else "natural-miss" if total >= foe.ac else "miss"
        fight.tell(
            ATTACK, "attack", result="critical" if face == CRITICAL else result, by=by,
            target=foe.name, face=face, bonus=me.attack, total=total, against=term("ac"),
            defence=foe.ac, hit=hit, damage=damage,
        )  # fmt: skip
        if hit:
            health.hurt(fight, ATTACK, foe.name, damage)

    @property
    def term(self) -> Term:
        return term("do-attack", target=self.target)


def in_reach(fight: Fight, by: str, target: str) -> bool:
    return not refusal(check_target, fight, by, target, fight[by].reach // SQUARE)
