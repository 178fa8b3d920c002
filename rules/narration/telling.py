"""From events to the lines that tell them: which phrase, and with what in its placeholders."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple, get_args

from rules.core.conditions import DECLARED
from rules.core.events import Event
from rules.core.modifiers import Edge, Modifier, Side, edge
from rules.core.state import State
from rules.core.terms import Term, term
from rules.narration import places
from rules.narration.sentences import Linked


class Line(NamedTuple):
    """The first of the `keys` that has a phrase is the one to say."""

    keys: tuple[str, ...]
    facts: Mapping[str, Any]
    rule: str


def lines(events: Iterable[Event], before: State[Any] | None) -> Iterator[Line]:
    previous = ""
    for event in whole_moves(events):
        facts = dict(event.facts)
        if "modifiers" in facts:
            yield from _edges(event)
            facts |= _sums(facts)
        if not _goes_without_saying(event, previous):
            yield _line(event, facts, before)
        previous = event.type


def _goes_without_saying(event: Event, previous: str) -> bool:
    """Whoever stands is no longer prone, and an injury's own sentence says where it is."""
    chose_a_part = event.type == "chooses" and event.rule.endswith(".injury")
    return chose_a_part or (previous, event.type) == ("stands", "effect-ends")


def _line(event: Event, facts: dict[str, Any], before: State[Any] | None) -> Line:
    """A phrase may have a variant for a result, for a rule, or for what is worked out here."""
    variants = [facts.get("result"), event.rule.rpartition(".")[2]]
    if where := places.of_event(event, before):
        facts["where"] = where
        variants.insert(0, f"{facts['result']}-where" if "result" in facts else "where")
    if event.type == "effect":
        variants = [_effect(facts)]
    elif event.type == "offer":
        variants.append(facts["question"].name)
    elif event.type == "chooses":
        facts["choice"] = term(f"chose-{facts['choice'].name}")
    elif event.type == "roll":
        facts["face"] = facts["total"]
    if condition := facts.get("condition"):
        facts["condition"] = _condition(event.rule, condition)
        variants.append("condition")
    if event.type == "save":
        facts["what"] = term("being" if condition else "called", **facts)
    keys = (f"event.{event.type}.{variant}" for variant in variants if variant)
    return Line((*keys, f"event.{event.type}"), facts, event.rule)


def _effect(facts: dict[str, Any]) -> str | None:
    """An effect that is just a condition is told as that, and "until the fight ends" not at all."""
    *workings, facts["until"] = facts["details"]
    timed = facts["until"].name != "until-encounter"
    if facts["condition"]:
        return "timed" if timed else None
    facts["details"] = (*workings, *[facts["until"]] * timed)
    return None if facts["details"] else "plain"


def _condition(rule: str, name: str) -> Linked:
    declared = next(one for one in DECLARED[rule.partition(".")[0]] if one.name == name)
    return Linked(term(name), declared.rule.id)


def _source(modifier: Modifier) -> str:
    return modifier.cause or modifier.rule


def _edges(event: Event) -> Iterator[Line]:
    """Why a roll has advantage or disadvantage, or both."""
    modifiers = event["modifiers"]
    whys = {
        way: tuple(
            Linked(one.why, _source(one), "modifier") for one in modifiers if one.edge == way
        )
        for way in get_args(Edge)
    }
    if any(whys.values()):
        yield Line((f"edge.{edge(modifiers) or 'both'}",), {**event.facts, **whys}, event.rule)


def _sums(facts: Mapping[str, Any]) -> dict[str, Term]:
    """A roll's `sum` names each modifier, and so does the `goal` that an attack has to reach."""

    def part(one: Modifier) -> Term | Linked:
        named = term("modifier", bonus=one.amount, why=one.why)
        own = term("own-bonus", bonus=one.amount)
        return Linked(named, _source(one), "modifier") if one.why else own

    def summed(name: str, side: Side) -> Term:
        parts = tuple(part(one) for one in facts["modifiers"] if one.to == side and one.amount)
        return term(name if parts else f"plain-{name}", **facts, parts=parts)

    return {"sum": summed("sum", "roll"), "goal": summed("goal", "defence")}


def whole_moves(events: Iterable[Event]) -> list[Event]:
    """The engine moves a square at a time. A reader wants one sentence for an unbroken move."""
    held: list[Event] = []
    for event in events:
        if held and event.type == held[-1].type == "move" and held[-1]["by"] == event["by"]:
            path = (*held.pop()["path"], *event["path"][1:])
            event = event.restated(path=path, squares=len(path) - 1)
        held.append(event)
    return held
