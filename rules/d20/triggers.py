"""Moments at which someone may cut in, and the triggers that watch for them."""

from abc import abstractmethod
from collections.abc import Iterator
from dataclasses import KW_ONLY, dataclass, replace
from typing import Any, Literal, cast

from rules.core.command import GMCommand
from rules.core.errors import Unreadable
from rules.core.events import Term, term
from rules.core.fight import Fight
from rules.core.file.fields import Name, Positive, Square, Who
from rules.core.game import Game
from rules.core.state import Offer
from rules.d20.figure import F, Figure, check_room
from rules.d20.grid import Board


@dataclass(frozen=True)
class Moment:
    """Just before or just after a square of movement, an attack or something the GM calls."""

    what: Literal["move", "aim", "attack", "call"]
    who: str | None
    _: KW_ONLY
    before: bool = False
    provokes: bool = False
    square: Square | None = None  # the one being entered
    target: str | None = None
    text: str | None = None


class GridGame(Game[F]):
    board = Board

    @abstractmethod
    def cut_ins(self, fight: Fight[F], moment: Moment) -> Iterator[Offer]: ...

    def can_flank(self, fight: Fight[F], flanker: F, target: F) -> bool:
        return flanker.status == "up"

    def admit(self, fight: Fight[F], name: str) -> None:
        check_room(fight, name, fight[name].at)


def pause(fight: Fight[F], moment: Moment) -> None:
    """Let others cut in here."""
    fight.ask(cast(GridGame[F], fight.game).cut_ins, moment)


def flank_partner(fight: Fight[F], flanker: F, target: F) -> F | None:
    """The ally with whom `flanker` has `target` between them."""
    able = cast(GridGame[F], fight.game).can_flank
    if flanker.side == target.side or flanker.distance(target) != 1:
        return None
    partners = (
        ally
        for ally in fight
        if ally.side == flanker.side
        and ally.name != flanker.name
        and target.space.between(flanker.space, ally.space)
        and able(fight, ally, target)
    )
    return next(partners, None) if able(fight, flanker, target) else None


# For each kind of trigger, the fields that it needs and those that it may have.
TRIGGER_FIELDS: dict[str, tuple[list[str], list[str]]] = {
    "moves": (["who"], ["within"]),
    "adjacent": (["who"], []),
    "attacks": (["who"], ["target"]),
    "flanks": (["who", "target"], []),
    "called": (["text"], ["who"]),
}


@dataclass(frozen=True)
class Trigger:
    """What a readied action or a triggered power waits for.

    `flanks` needs a `target` and `attacks` may have one. `moves` may count only `within` some
    squares. `called` needs a `text`, and the GM fires it with `Call`.
    """

    on: Literal["moves", "adjacent", "attacks", "flanks", "called"]
    who: Who | None = None
    _: KW_ONLY
    target: Name | None = None
    within: Positive | None = None
    text: str | None = None

    def __post_init__(self) -> None:
        needed, optional = TRIGGER_FIELDS[self.on]
        for field in ("who", "target", "within", "text"):
            if getattr(self, field) is None and field in needed:
                raise Unreadable(field, "missing")
            if getattr(self, field) is not None and field not in needed + optional:
                raise Unreadable(field, "not-needed")

    def fires(self, fight: Fight[Any], owner: Figure, moment: Moment) -> bool:
        if moment.what == "call":
            heard = self.on == "called" and str(self.text).casefold() == str(moment.text).casefold()
            return heard and (
                not self.who or not moment.who or self._means(owner, fight[moment.who])
            )
        if moment.who is None or moment.who == owner.name:
            return False
        actor = fight[moment.who]
        if moment.what == "attack" and self.on == "attacks":
            return self._means(owner, actor) and self.target in (None, moment.target)
        if moment.what != "move" or self.on in ("attacks", "called"):
            return False
        mover = replace(actor, at=moment.square) if actor.at != moment.square else actor
        if self.on == "flanks" and self.target == mover.name:  # it walked into the flank itself
            return any(
                self._means(owner, one) and flank_partner(fight, one, mover) for one in fight
            )
        if self.on == "flanks" and self.target:
            partner = flank_partner(fight, mover, fight[self.target])
            return bool(partner and (self._means(owner, mover) or self.who == partner.name))
        if not self._means(owner, mover):
            return False
        if self.on == "adjacent":
            return owner.distance(mover) == 1
        return self.on == "moves" and (not self.within or owner.distance(mover) <= self.within)

    def _means(self, owner: Figure, other: Figure) -> bool:
        relation = "ally" if other.side == owner.side else "enemy"
        return other.name != owner.name and self.who in (other.name, relation)

    @property
    def term(self) -> Term:
        if self.on == "called":
            return term("on-called", text=self.text)
        who = term(self.who) if self.who in ("ally", "enemy") else self.who
        if self.within:
            return term("on-near", who=who, squares=self.within)
        if self.target:
            return term(f"on-{self.on}-target", who=who, target=self.target)
        return term(f"on-{self.on}", who=who)


@dataclass(frozen=True)
class Call(GMCommand[Any]):
    """Announce something that a `called` trigger may be waiting for, and `who` caused it."""

    text: str
    who: Name | None = None

    @classmethod
    def opens(cls, fight: Fight[Any]) -> None:
        fight.rule("sequence").require(fight.state.under_way, "no-fight")

    def play(self, fight: Fight[Any]) -> None:
        fight.tell(fight.rule("gm"), "call", text=self.text)
        for before in (True, False):
            pause(fight, Moment("call", self.who, before=before, text=self.text))
