"""The Attack action."""

from dataclasses import KW_ONLY, dataclass, replace
from typing import Annotated

from rules.core.command import refusal
from rules.core.dice import D20, Dice
from rules.core.file.fields import Target
from rules.core.modifiers import Explanation, edge
from rules.core.rule import Rule
from rules.core.terms import Term, term
from rules.core.wounds import Part
from rules.d20 import attack
from rules.d20.attack import ALWAYS_HITS, ALWAYS_MISSES, Hit
from rules.d20.game import Moment, pause
from rules.d20.sight import check_target
from rules.dnd5e.attack.swing import Swing
from rules.dnd5e.combatant import SQUARE, Fight
from rules.dnd5e.turn import actions, interaction

ATTACK = Rule("dnd5e.attack", str(D20), ALWAYS_MISSES, ALWAYS_HITS)
ATTACK(attack.hits)
ATTACK(edge)


@ATTACK
@dataclass(frozen=True)
class Attack(actions.Action):
    """One attack of the Attack action, which may `draw` the weapon.

    `advantage` and `disadvantage` are for sources other than being prone and dodging.
    """

    target: Target
    _: KW_ONLY
    advantage: Annotated[bool, "Advantage"] = False
    disadvantage: Annotated[bool, "Disadvantage"] = False
    draw: Annotated[bool, "Draw the weapon"] = False

    @classmethod
    def opens(cls, fight: Fight, by: str) -> None:
        actions.check_can_act(fight[by])
        if not fight[by].attacks_left:
            actions.check_action(fight[by])

    def check(self, fight: Fight, by: str) -> None:
        me = fight[by]
        check_target(fight, by, self.target, max(me.reach, me.range) // SQUARE)
        if self.draw:
            interaction.check_draw(fight, me)

    def swing(self, fight: Fight, by: str) -> Swing:
        gm = fight.rule("gm")
        given = (gm.gives("advantage"),) * self.advantage
        given += (gm.gives("disadvantage"),) * self.disadvantage
        return Swing(fight[by], fight[self.target], given=given)

    def explain(self, fight: Fight, by: str) -> Explanation:
        self.check(fight, by)
        return attack.explain(fight, self.swing(fight, by))

    def play(self, fight: Fight, by: str) -> None:
        me = fight[by]
        fight.put(replace(me, attacks_left=(me.attacks_left or me.attacks) - 1))
        super().play(fight, by)

    def perform(self, fight: Fight, by: str) -> None:
        if self.draw:
            interaction.draw(fight, by)
        attack.roll(fight, (self.swing(fight, by),))
        pause(fight, Moment("attack", by, target=self.target))

    @property
    def term(self) -> Term:
        return term("do-attack", target=self.target)


def weapon_damage(fight: Fight, swing: Swing, hit: Hit) -> Part:
    dice = Dice.parse(swing.attacker.damage)
    again = Dice(dice.groups if hit.critical else ())
    return Part(ATTACK, fight.roll(dice + again, swing.attacker.name, "damage"))


def in_reach(fight: Fight, by: str, target: str) -> bool:
    return not refusal(check_target, fight, by, target, fight[by].reach // SQUARE)
