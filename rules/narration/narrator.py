"""Puts events, refusals and errors into sentences."""

import re
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from typing import Any, get_args

from rules.core.errors import FightError, Refused, Unreadable
from rules.core.events import Event
from rules.core.modifiers import Edge, Side, edge
from rules.core.terms import Term, term
from rules.narration import korean
from rules.narration.phrases import PLACEHOLDER, Phrase, label_phrase, phrases
from rules.project import SOURCE_LANGUAGE

Facts = Mapping[str, Any]
_SLOT = re.compile(
    rf"{PLACEHOLDER.pattern}(?:([”’'\"」』)]*)({'|'.join(map(re.escape, korean.PARTICLES))}))?"
)
JOINTS = dict.fromkeys(("names", "faces", *get_args(Edge)), "and") | {
    "options": "or",
    "powers": "or",
}


@dataclass(frozen=True)
class Sentence:
    """`language` is English where the translation is missing, so that a page can mark it."""

    text: str
    language: str
    rule: str | None = None


class _Untranslated(Exception):
    pass


class _Nothing(NullTranslations):
    """The last fallback. Plain gettext would pass the English off as a translation."""

    def pgettext(self, context: str, message: str) -> str:
        raise _Untranslated

    def npgettext(self, context: str, msgid1: str, msgid2: str, n: int) -> str:
        raise _Untranslated


def load_catalog(compiled: Iterable[bytes]) -> NullTranslations:
    """One catalog from the contents of several `.mo` files."""
    catalog = NullTranslations()
    for part in compiled:
        catalog.add_fallback(GNUTranslations(BytesIO(part)))
    catalog.add_fallback(_Nothing())
    return catalog


@dataclass(frozen=True)
class Narrator:
    """`rename` gives the name to print for a combatant, an effect or other free text."""

    system: str = "common"
    language: str = SOURCE_LANGUAGE
    catalog: NullTranslations = field(default_factory=_Nothing)
    rename: Callable[[str], str] = str

    def tell(self, events: Iterable[Event]) -> list[Sentence]:
        told = ((self.edge(event), self.event(event)) for event in _whole_moves(events))
        return [sentence for pair in told for sentence in pair if sentence]

    def edge(self, event: Event) -> Sentence | None:
        """Why a roll has advantage or disadvantage, or both."""
        modifiers = event.facts.get("modifiers", ())
        whys = {
            way: tuple(one.why for one in modifiers if one.edge == way) for way in get_args(Edge)
        }
        if not any(whys.values()):
            return None
        said = self.say(f"edge.{edge(modifiers) or 'both'}", {**event.facts, **whys})
        return replace(said, rule=event.rule)

    def event(self, event: Event) -> Sentence:
        key = _keyed(f"event.{event.type}", event.facts)
        return replace(self.say(key, _with_sum(event.facts)), rule=event.rule)

    def error(self, error: FightError) -> Sentence:
        if isinstance(error, Refused):
            return replace(self.say(f"refusal.{error.reason}", error.facts), rule=error.rule)
        return self.say(_keyed(f"unreadable.{error.reason}", error.facts), error.facts)

    def locate(self, error: FightError) -> str:
        """An error's sentence, after the step and the field that it concerns."""
        field = error.field if isinstance(error, Unreadable) else ""
        step = self.word("step", number=error.step) if error.step else ""
        return ": ".join(filter(None, (step, field, self.error(error).text)))

    def term(self, term: Term) -> Sentence:
        return self.say(f"term.{term.name}", term.facts)

    def label(self, key: str, english: str) -> str:
        """The label that a field carries."""
        with suppress(_Untranslated):
            return self._template(label_phrase(key, english), {})
        return english

    def word(self, name: str, /, **facts: object) -> str:
        return self.say(f"term.{name}", facts).text

    def listed(self, terms: Iterable[Term]) -> str:
        return ", ".join(self.term(one).text for one in terms)

    def dice(self, dice: object) -> str:
        return str(dice).replace("d", self.word("die-letter")).replace("-", "−")

    def say(self, key: str, facts: Facts) -> Sentence:
        try:
            return Sentence(self._compose(key, facts), self.language)
        except _Untranslated:  # half a sentence in each language would be worse
            return replace(self, language=SOURCE_LANGUAGE).say(key, facts)

    def _compose(self, key: str, facts: Facts) -> str:
        def fill(slot: re.Match[str]) -> str:
            name, closer, written = slot.groups()
            word = self._spell(name, facts[name]) if name in facts else f"{{{name}}}"
            return word + closer + korean.particle(word, written) if written else word

        return _SLOT.sub(fill, self._template(self._phrase(key), facts))

    def _phrase(self, key: str) -> Phrase:
        return (
            phrases(self.system).get(key) or phrases("common").get(key) or phrases("interface")[key]
        )

    def _template(self, phrase: Phrase, facts: Facts) -> str:
        count = abs(facts[phrase.count]) if phrase.count else 1
        if self.language == SOURCE_LANGUAGE:
            return phrase.plural if phrase.plural and count != 1 else phrase.text
        if phrase.plural:
            return self.catalog.npgettext(phrase.context, phrase.text, phrase.plural, count)
        return self.catalog.pgettext(phrase.context, phrase.text)

    def _spell(self, name: str, value: Any) -> str:
        if isinstance(value, Term):
            return self._compose(f"term.{value.name}", value.facts)
        if name == "purpose":
            return self._spell("", term(value))
        if name == "dice":
            return self.dice(value)
        if name == "square":
            return "({}, {})".format(*value).replace("-", "−")
        if isinstance(value, int):
            return (f"{value:+}" if name == "bonus" else str(value)).replace("-", "−")
        if isinstance(value, tuple):
            return self._list(name, [self._spell("", item) for item in value])
        return self.rename(value)

    def _list(self, name: str, items: list[str]) -> str:
        joint = JOINTS.get(name)
        if not joint or len(items) < 2:
            return ", ".join(items) or "—"
        plain = replace(self, rename=str)
        return plain._compose(f"term.{joint}", {"first": ", ".join(items[:-1]), "last": items[-1]})


def _keyed(key: str, facts: Facts) -> str:
    return f"{key}.{facts['result']}" if "result" in facts else key


def _with_sum(facts: Facts) -> Facts:
    """A roll's `sum` names each modifier, and so does the `goal` that an attack has to reach."""
    if "modifiers" not in facts:
        return facts

    def parts(side: Side) -> tuple[Term, ...]:
        counted = (one for one in facts["modifiers"] if one.to == side and one.amount)
        return tuple(
            term("modifier" if one.why else "own-bonus", bonus=one.amount, why=one.why)
            for one in counted
        )

    def summed(name: str, side: Side) -> Term:
        return term(name if parts(side) else f"plain-{name}", **facts, parts=parts(side))

    return {**facts, "sum": summed("sum", "roll"), "goal": summed("goal", "defence")}


def _whole_moves(events: Iterable[Event]) -> list[Event]:
    """The engine moves a square at a time. A reader wants one sentence for an unbroken move."""
    held: list[Event] = []
    for event in events:
        if event.type == "move":
            squares = 1
            if held and held[-1].type == "move" and held[-1]["by"] == event["by"]:
                squares += held.pop()["squares"]
            event = event.restated(squares=squares, square=event["path"][-1])
        held.append(event)
    return held
