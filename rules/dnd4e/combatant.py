"""A 4e combatant, their powers and the effects on them."""

from collections.abc import Iterator
from dataclasses import KW_ONLY, dataclass
from typing import Annotated, Literal, get_args

from rules.core import combatant as core
from rules.core import fight
from rules.core.errors import Unreadable
from rules.core.events import Term, term
from rules.core.file.fields import Between, Count, DiceText, Few, Positive, running
from rules.d20.figure import Figure
from rules.d20.triggers import Trigger

ActionType = Literal["minor", "move", "standard"]
ACTION_TYPES: tuple[ActionType, ...] = get_args(ActionType)  # the cheapest first
Condition = Literal[
    "dazed",
    "stunned",
    "unconscious",
    "prone",
    "slowed",
    "immobilized",
    "grabbed",
    "blinded",
    "invisible",
]
Weapon = Literal["light-blade", "hand-crossbow", "shortbow", "sling", "other"]
Use = Literal["immediate", "opportunity", "sneak-attack", "action-point", "second-wind"]
STARTING_ACTION_POINTS = 1


@dataclass(frozen=True, kw_only=True)
class Effect(core.Effect):
    """Something that lasts. If `helpful` is not given, it is judged from what the effect does."""

    condition: Condition | None = None
    ongoing: Count = 0
    type: str | None = None
    regeneration: Count = 0
    sustain: ActionType | None = None

    def timer(self, target: str) -> tuple[str, str] | None:
        return (self.source or target, "end") if self.sustain else super().timer(target)

    def workings(self) -> Iterator[Term]:
        yield from super().workings()
        if self.ongoing and self.type:
            yield term("typed-ongoing", amount=self.ongoing, kind=self.type)
        elif self.ongoing:
            yield term("ongoing", amount=self.ongoing)
        if self.regeneration:
            yield term("regeneration", amount=self.regeneration)

    def duration(self, target: str) -> Term:
        if self.sustain:
            return term("sustained", who=self.source or target, cost=term(self.sustain))
        return super().duration(target)


@dataclass(frozen=True)
class Power:
    """An attack other than the basic one. A number left out is the combatant's own.

    An area attack strikes everyone within `burst` squares of its target.
    """

    name: str
    kind: Literal["melee", "ranged", "area"] = "melee"
    _: KW_ONLY
    range: Positive = 1
    burst: Count = 0
    attacks: Few = 1
    attack: int | None = None
    damage: DiceText | None = None
    defence: Literal["ac", "fortitude", "reflex", "will"] = "ac"
    weapon: Weapon | None = None


@dataclass(frozen=True)
class TriggeredPower:
    """An immediate action: a shift, or a basic attack on whoever set off the trigger."""

    name: str
    trigger: Trigger
    timing: Literal["interrupt", "reaction"]
    does: Literal["shift", "attack"]
    once: bool = False  # an encounter power


@dataclass(frozen=True, kw_only=True)
class Combatant(Figure):
    """An adventurer or a monster. `attack` and `damage` are those of the basic melee attack."""

    level: Annotated[int, Between(0, 100)] = 1
    initiative_bonus: int = 0
    action_points: Count = STARTING_ACTION_POINTS
    surges: Count = 0
    sneak_attack: DiceText | None = None
    rogue: bool = False  # sneak attack dice by level
    weapon: Weapon = "light-blade"
    fortitude: int | None = None  # these three fall back on `ac`
    reflex: int | None = None
    will: int | None = None
    powers: tuple[Power, ...] = ()
    triggered: tuple[TriggeredPower, ...] = ()

    effects: tuple[Effect, ...] = running(())
    actions: tuple[ActionType, ...] = running(())
    extra_action: bool = running(False)
    acted: bool = running(False)
    charged: bool = running(False)
    surprise_turn: bool = running(False)
    delaying: bool = running(False)
    delayed: bool = running(False)  # this turn was delayed, so it ends with the second wave
    skips_turn: bool = running(False)
    rested: bool = running(False)
    used: frozenset[Use] = running(frozenset())
    powers_used: frozenset[str] = running(frozenset())
    guarded: bool = running(False)
    failed_death_saves: int = running(0)
    surges_spent: int = running(0)
    encounters: int = running(0)  # since the last extended rest
    hours_awake: int | None = running(None)  # None if there has been no extended rest

    def __post_init__(self) -> None:
        super().__post_init__()
        for field in ("powers", "triggered"):
            names = [power.name for power in getattr(self, field)]
            if len(names) > len(set(names)):
                raise Unreadable(field, "name-taken", value=max(names, key=names.count))

    @property
    def surges_left(self) -> int:
        return max(self.surges - self.surges_spent, 0)

    def budget(self) -> dict[str, int]:
        left: dict[str, int] = {kind: self.actions.count(kind) for kind in ACTION_TYPES[::-1]}
        left["standard"] += self.extra_action
        return left | {
            "immediate": int("immediate" not in self.used),
            "action-points": self.action_points,
            "surges": self.surges_left,
        }

    def marks(self) -> Iterator[Term]:
        yield from (term(mark) for mark in ("surprised", "delaying") if getattr(self, mark))
        if self.readied:
            yield self.readied.term


Fight = fight.Fight[Combatant]


def spend(fight: Fight, name: str, use: Use) -> None:
    fight.change(name, used=fight[name].used | {use})


def regain(fight: Fight, name: str, *uses: Use) -> None:
    if not fight[name].used.isdisjoint(uses):
        fight.change(name, used=fight[name].used.difference(uses))
