"""What can happen in 5e."""

from typing import Literal

from rules.core.events import Deed, Fate
from rules.core.terms import Term
from rules.d20.events import Rolled


class Surprised(Fate): ...


class SurpriseEnds(Fate):
    result: Literal["after-first-turn", "next-turn"]


class Dash(Deed):
    feet: int


class Disengage(Deed): ...


class Dodge(Deed): ...


class DodgeLost(Fate): ...


class Saved(Rolled):
    """A base for a saving throw against the DC `defence`."""

    result: Literal["success", "failure"]
    defence: int


class DexSave(Saved): ...


class Concentration(Saved): ...


class Casts(Deed):
    spell: str


class SpendsSlot(Deed): ...


class Draws(Deed): ...


class DropsProne(Deed): ...


class Reacts(Deed):
    text: str


class BonusAction(Deed):
    text: str


class Interacts(Deed):
    result: Literal["free", "action"]
    text: str | Term


class Flourish(Deed):
    text: str
