"""What can happen in 4e."""

from typing import Literal

from rules.core.events import Damage, Deed, Event, Fate, Heal
from rules.core.file.fields import Square
from rules.core.terms import Term
from rules.d20.events import Rolled

Outlook = Literal["failure", "no-change", "recovery"]


class SurpriseRound(Event):
    names: tuple[str, ...]


class SitsOut(Fate): ...


class TradesDown(Deed):
    slot: Term
    cost: Term


class Minor(Deed): ...


class MinorNamed(Deed):
    text: str


class Free(Deed):
    text: str


class ActionPoint(Deed): ...


class Milestone(Fate): ...


class Escape(Rolled):
    result: Literal["success", "failure"]
    defence: int


class Releases(Deed):
    target: str


class Power(Deed):
    power: str


class Area(Event):
    """Everything within `squares` of the space that has this top-left `square` and `size`."""

    names: tuple[str, ...]
    square: Square
    size: int
    squares: int


class SneakAttack(Event):
    dice: str
    amount: int


class Charge(Deed):
    target: str
    bonus: int


class Immediate(Deed):
    power: str


class NewPlace(Fate):
    target: str


class PlaceSkipped(Fate): ...


class Delay(Deed): ...


class Resume(Deed): ...


class SecondWave(Fate): ...


class TurnLost(Fate): ...


class Save(Rolled):
    result: Literal["success", "failure"]
    effect: str
    condition: str | None


class Sustain(Deed):
    result: Literal["action", "action-point"]
    effect: str


class SecondWind(Deed):
    bonus: int


class DeathSave(Deed):
    result: Outlook
    face: int
    count: int  # of failures so far


class ShortRest(Event):
    minutes: int


class ExtendedRest(Event):
    hours: int


class TimePasses(Event):
    hours: int


class Ongoing(Damage): ...


class Regenerates(Heal): ...


class Surge(Heal): ...
