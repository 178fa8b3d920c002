"""An example's fights as numbered steps, each with its picture."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from rules.book.examples import Attempt, Run
from rules.core.events import Event
from rules.core.record import Record
from rules.core.state import State
from rules.core.terms import term
from rules.narration import board
from rules.narration.narrator import Narrator, Sentence

BOOKKEEPING = {"order", "round", "turn", "pays", "offer", "turn-ends"}  # a brief telling skips it


@dataclass(frozen=True)
class Seat:
    name: str
    side: int
    hp: int
    status: str
    acting: bool


@dataclass(frozen=True)
class Frame:
    svg: str
    seats: tuple[Seat, ...]


@dataclass(frozen=True)
class Beat:
    """One numbered step. `played` counts the encounter's steps up to here."""

    sentences: list[Sentence]
    played: int
    frame: int = 0
    refused: bool = False

    @property
    def rules(self) -> list[str]:
        """Those it follows. The sequence of play underlies every step, so it counts only alone."""
        ids = list(dict.fromkeys(one.rule for one in self.sentences if one.rule))
        return [id for id in ids if not id.endswith(".sequence")] or ids


@dataclass(frozen=True)
class Scene:
    beats: list[Beat]
    frames: list[Frame]


def scene(run: Run, record: Record[Any], narrator: Narrator) -> Scene:
    states = [record.start, *(played.state for played in record.history)]
    frames: dict[Frame, int] = {}
    if board.on_grid(record.start):
        extent = board.Extent.around(board.squares_used(states))

    def frame(state: State[Any], events: Sequence[Event]) -> int:
        if board.on_grid(state):
            svg = board.draw_grid(state, extent, narrator, events)
        else:
            svg = board.draw_zones(state, board.zones_used(states), narrator)
        seats = tuple(
            Seat(
                narrator.rename(name),
                board.side_of(state, one),
                one.hp,
                one.status,
                name == state.acting,
            )
            for name in state.order or state.combatants
            for one in [state.combatants[name]]
        )
        return frames.setdefault(Frame(svg, seats), len(frames))

    beats = [
        replace(beat, frame=frame(states[beat.played], events))
        for beat, events in _beats(run, record, narrator)
    ]
    return Scene(beats, list(frames))


def in_brief(run: Run, record: Record[Any], narrator: Narrator) -> Beat:
    beats = _beats(run, record, narrator, skip=BOOKKEEPING)
    return Beat([one for beat, _ in beats for one in beat.sentences], len(record.history))


def _beats(
    run: Run, record: Record[Any], narrator: Narrator, skip: set[str] | None = None
) -> Iterator[tuple[Beat, Sequence[Event]]]:
    for count in range(len(record.history) + 1):
        if count:
            events = [
                one for one in record.history[count - 1].events if one.type not in (skip or ())
            ]
            yield Beat(narrator.tell(events), count), events
        for attempt in run.attempts:
            if attempt.record is record and attempt.after == count:
                yield Beat(_refusal(attempt, narrator), count, refused=True), ()


def _refusal(attempt: Attempt, narrator: Narrator) -> list[Sentence]:
    action = narrator.say(f"command.{attempt.step.command.do}", {})
    by = attempt.step.by or term("gm")
    tries = narrator.say("book.refused", {"by": by, "action": action.text})
    return [tries, narrator.error(attempt.refusal)]
