"""Each example, played once for every language to tell. It cannot be played on from there."""

import io
import pickle
from dataclasses import replace
from types import MappingProxyType
from typing import Any, NamedTuple

from rules import games
from rules.book import examples, once
from rules.book.extension import departures
from rules.core.errors import Refused
from rules.core.events import Event
from rules.core.game import Game
from rules.core.rule import RULES, Rule
from rules.core.state import Offer, Task


class Recording(NamedTuple):
    run: examples.Run
    departures: dict[str, set[str]]


def dumps(recording: object) -> bytes:
    data = io.BytesIO()
    _Recorder(data).dump(recording)
    return data.getvalue()


@once.for_all_languages(dumps)
def of_example(id: str, code: str) -> Recording:
    run = examples.run(id, code)
    return Recording(run, departures.of_example(run))


class _Recorder(pickle.Pickler):
    """Names the game and its rules, and leaves out the work still to do, which is code."""

    def reducer_override(self, thing: Any) -> Any:
        match thing:
            case Event():
                return _event, (type(thing), vars(thing), thing.rule)
            case MappingProxyType():
                return _read_only, (dict(thing),)
            case Game():
                return _game, (thing.system,)
            case Rule():
                return _rule, (thing.id,)
            case Refused():
                return Refused, (thing.rule, thing.reason), vars(thing)
            case Task():
                return Task, (_not_live, (), thing.step)
            case Offer():
                return Offer, tuple(vars(replace(thing, take=_not_live)).values())
        return NotImplemented


def _event(kind: type[Event], facts: dict[str, object], rule: str) -> Event:
    return kind(**facts).under(rule)


def _read_only(facts: dict[str, object]) -> MappingProxyType[str, object]:
    return MappingProxyType(facts)


def _game(system: str) -> Game[Any]:
    return games.encounter_type(system).game


def _rule(id: str) -> Rule:
    return RULES[id]


def _not_live(*args: object) -> None:
    raise RuntimeError("a recording cannot be played on")
