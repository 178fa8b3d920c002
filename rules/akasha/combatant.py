"""An Akasha combatant. Every number is an input: the combat rules give no formula for any."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Any, Literal

from rules.core import combatant as core
from rules.core import fight
from rules.core.events import Term, term
from rules.core.file import limits
from rules.core.file.fields import Between, Count, Label, Positive, Zone, running

Pool = Annotated[int, Between(0, limits.DICE_SIDES)]  # small enough to stand for dice
PARTS = ("face", "chest", "arm", "hand", "leg", "pelvis", "foot")
GRADES = ("minor-injury", "moderate-injury", "serious-injury", "lasting-injury")
MARKS = (
    "hidden",
    "jammed",
    "unloaded",
    "defending",
    "switched",
    "meditating",
    "winded",
    "headache",
)


@dataclass(frozen=True, kw_only=True)
class Effect(core.Effect):
    """A status. With `rounds`, it ends with that many of its bearer's turns."""

    condition: Literal["confused"] | None = None
    rounds: Count = 0

    def duration(self, target: str) -> Term:
        return term("for-rounds", rounds=self.rounds) if self.rounds else super().duration(target)


@dataclass(frozen=True, kw_only=True)
class Combatant(core.Combatant):
    """`ap`, `mana` and `psi` are the full pools. `range` is in steps between zones."""

    ap: Pool
    zone: Zone
    attack_power: Count
    armour: Count
    ranged: bool = False
    range: Positive | None = None
    role: Label | None = None  # "caster", "psychic" and "priest" each open an action
    opposed_bonus: Pool = 0
    strength: Count = 0
    agility: int = 0
    knowledge: int = 0
    mana: Count = 0
    psi: Count = 0
    psi_bonus: int = 0
    meditation_die: Pool = 0  # its sides; 0 until the GM sets it
    hidden: bool = False
    driving: bool = False

    effects: tuple[Effect, ...] = running(())
    ap_spent: int = running(0)
    mana_spent: int = running(0)
    psi_spent: int = running(0)
    taken: tuple[str, ...] = running(())  # this turn's actions
    attacked: bool = running(False)
    acted: bool = running(False)  # took a general or additional action this turn
    extra_actions: int = running(0)
    injuries: tuple[tuple[str, int], ...] = running(())
    jammed: bool = running(False)
    unloaded: bool = running(False)
    defending: bool = running(False)
    switched: bool = running(False)
    meditating: bool = running(False)
    winded: bool = running(False)
    headache: bool = running(False)
    ramming: int = running(0)  # turns moved
    rammed: bool = running(False)  # moved so in this turn
    fleeing: int = running(0)  # rounds to go
    preparing: Any = running(None)  # the `Spell` that cost a turn
    spells_lost: frozenset[str] = running(frozenset())
    resisted: str = running("suffered")  # the result against the special attack under way

    @property
    def ap_left(self) -> int:
        return max(self.ap - self.ap_spent, 0)

    @property
    def mana_left(self) -> int:
        return max(self.mana - self.mana_spent, 0)

    @property
    def psi_left(self) -> int:
        return max(self.psi - self.psi_spent, 0)

    def budget(self) -> dict[str, int]:
        pools = {
            pool: getattr(self, f"{pool}_left") for pool in ("mana", "psi") if getattr(self, pool)
        }
        extra = {"extra-actions": self.extra_actions} if self.extra_actions else {}
        return {"ap": self.ap_left} | pools | extra

    def marks(self) -> Iterator[Term]:
        yield from (term(mark) for mark in MARKS if getattr(self, mark))
        if self.ramming:
            yield term("ramming", turns=self.ramming)
        if self.fleeing:
            yield term("fleeing", rounds=self.fleeing)
        if self.preparing:
            yield term("preparing", spell=self.preparing.name)
        for part, grade in self.injuries:
            yield term("injury", part=term(part), grade=term(GRADES[grade]))


Fight = fight.Fight[Combatant]
