"""The GM's last word, for everything that the rules here do not model."""

from dataclasses import dataclass, replace
from typing import Any

from rules.core import effects, health, turns
from rules.core.amending import Amend, SetBoard, SetRuling
from rules.core.combatant import Combatant, Effect, check_hp
from rules.core.command import GMCommand
from rules.core.errors import Unreadable, unknown
from rules.core.fight import Fight
from rules.core.file import limits
from rules.core.file.fields import Count, Name
from rules.core.offers import Accept, Decline


def enlist(fight: Fight[Any], newcomer: Combatant) -> None:
    if newcomer.name in fight.state.combatants or newcomer.name in ("ally", "enemy"):
        raise Unreadable("name", "name-taken", value=newcomer.name)
    if len(fight.state.combatants) == limits.COMBATANTS:
        raise Unreadable("", "too-many", limit=limits.COMBATANTS)
    check_hp(newcomer)
    fight.put(newcomer)
    fight.game.admit(fight, newcomer.name)
    fight.game.hp_changed(fight, newcomer.name, 0)


@dataclass(frozen=True)
class Add(GMCommand[Any]):
    """Bring in a latecomer, directly `before` someone or else at the bottom of the order."""

    combatant: Combatant
    before: Name | None = None

    def play(self, fight: Fight[Any]) -> None:
        name = self.combatant.name
        fight.tell(fight.rule("gm"), "joins", who=name)
        enlist(fight, self.combatant)
        if fight.state.order:
            fight.set(order=(*fight.state.order, name))
            turns.reseat(fight, name, self.before or name, after=False)


@dataclass(frozen=True)
class Remove(GMCommand[Any]):
    """Take someone out of the fight. They stay on the record as fled."""

    target: Name

    def play(self, fight: Fight[Any]) -> None:
        fight.rule("gm").require(not fight[self.target].gone, "out", who=self.target)
        health.set_status(fight, fight.rule("gm"), self.target, "fled")


@dataclass(frozen=True)
class Apply(GMCommand[Any]):
    """Put an effect on someone."""

    target: Name
    effect: Effect

    def play(self, fight: Fight[Any]) -> None:
        effects.apply(fight, fight.rule("gm"), self.target, replace(self.effect, applied=True))


@dataclass(frozen=True)
class RemoveEffect(GMCommand[Any]):
    """End the effects of this name on someone."""

    target: Name
    effect: str

    @classmethod
    def opens(cls, fight: Fight[Any]) -> None:
        bearers = fight.state.combatants.values()
        fight.rule("gm").require(any(one.effects for one in bearers), "no-effects")

    def play(self, fight: Fight[Any]) -> None:
        held = [effect.name for effect in fight[self.target].effects]
        if self.effect not in held:
            raise unknown("effect", self.effect, held)
        meant = (self.target, self.effect)
        effects.end(fight, fight.rule("gm"), lambda bearer, effect: (bearer, effect.name) == meant)


@dataclass(frozen=True)
class Damage(GMCommand[Any]):
    """Take hit points away."""

    target: Name
    amount: Count

    def play(self, fight: Fight[Any]) -> None:
        health.hurt(fight, fight.rule("gm"), self.target, self.amount)


@dataclass(frozen=True)
class Heal(GMCommand[Any]):
    """Give hit points back. It does nothing for the dead."""

    target: Name
    amount: Count

    def play(self, fight: Fight[Any]) -> None:
        health.heal(fight, fight.rule("gm"), self.target, self.amount)


@dataclass(frozen=True)
class SetHp(GMCommand[Any]):
    """Set hit points outright. Above 0, this brings back even the dead."""

    target: Name
    hp: int

    def play(self, fight: Fight[Any]) -> None:
        fight.change(self.target, hp=self.hp, max_hp=max(self.hp, fight[self.target].max_hp))
        fight.tell(fight.rule("gm"), "hp-set", target=self.target, hp=self.hp)
        if self.hp > 0 and fight[self.target].gone:
            fight.game.admit(fight, self.target)
        if self.hp > 0 or not fight[self.target].gone:
            fight.game.hp_changed(fight, self.target, 0)


@dataclass(frozen=True)
class Reorder(GMCommand[Any]):
    """Move someone directly `before` another, or else to the bottom. The turn stays put."""

    target: Name
    before: Name | None = None

    @classmethod
    def opens(cls, fight: Fight[Any]) -> None:
        fight.rule("sequence").require(fight.state.under_way, "no-fight")

    def play(self, fight: Fight[Any]) -> None:
        neighbour = self.before or fight.state.order[-1]
        turns.reseat(fight, self.target, neighbour, after=not self.before)
        fight.tell(fight.rule("gm"), "order", order=tuple(one.name for one in fight))


GM_COMMANDS = (
    Damage, Heal, SetHp, Apply, RemoveEffect, Add, Remove, Reorder, Amend, SetBoard, SetRuling,
)  # fmt: skip
COMMON_COMMANDS = (turns.EndTurn, Accept, Decline, turns.Begin, *GM_COMMANDS, turns.EndFight)
