"""{unless}`RULING` follows a sentence that a house rule overrides.

The mark is taken out before translation, and goes to the same sentence of each language.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from docutils import nodes
from markupsafe import Markup
from sphinx.util.docutils import SphinxRole

from rules import games
from rules.core.rule import RULINGS

ROLE = re.compile(r"\{unless\}`[^`]*`")
FULL_STOP = re.compile(r"[.!?][”“\"]?\s+(?=(\S))")
OPENING = Markup('<span data-unless="%s" data-note="%s">')


class mark(nodes.Inline, nodes.Element):
    pass


def readings(text: str) -> str:
    """`ID:OPTION` for each reading that the text names. A bare id is all but the default."""
    found = []
    for id, _, option in (one.partition(":") for one in text.split()):
        if (game := id.partition(".")[0]) in games.systems():
            games.encounter_type(game)  # registers its rulings
        others = RULINGS[id].options[1:] if id in RULINGS else ()
        if not others or option not in ("", *others):
            raise ValueError(f"{id}{option and ':'}{option} is not a reading that a table can add")
        found += [f"{id}:{one}" for one in others if option in ("", one)]
    return " ".join(found)


class Unless(SphinxRole):
    def run(self) -> tuple[list[nodes.Node], list[nodes.system_message]]:
        try:
            return [mark(readings=readings(self.text))], []
        except ValueError as error:
            return [], [self.inliner.reporter.error(f"{error}.", line=self.lineno)]


def _starts(text: str) -> list[int]:
    """A full stop before a small letter ends nothing, as in the Czech “4. edice”."""
    return [0, *(stop.end() for stop in FULL_STOP.finditer(text) if not stop[1].islower())]


def _plain(children: list[nodes.Node]) -> str:
    return "".join(one.astext() for one in children)


def lift(document: nodes.document) -> None:
    """Notes on each paragraph which of its sentences are marked."""
    for one in list(document.findall(mark)):
        paragraph = one.parent
        before = _plain(paragraph.children[: paragraph.index(one)]).rstrip()
        marks = paragraph.setdefault("unless", [""] * len(_starts(_plain(paragraph.children))))
        marks[len(_starts(before)) - 1] = one["readings"]
        paragraph.remove(one)
        paragraph.rawsource = ROLE.sub("", paragraph.rawsource)


@dataclass(frozen=True)
class Marked:
    paragraph: nodes.paragraph
    start: int
    end: int
    text: str
    readings: str


def marked(box: nodes.Element) -> Iterator[Marked]:
    """A translation that has more or fewer sentences than the English is marked whole."""
    for paragraph in box.findall(nodes.paragraph):
        marks: list[str] = paragraph.get("unless", [])
        text = _plain(paragraph.children)
        starts = _starts(text)
        if len(starts) != len(marks):
            starts, marks = [0], [" ".join(dict.fromkeys(" ".join(marks).split()))]
        for start, end, readings in zip(starts, [*starts[1:], None], marks, strict=True):
            if readings:
                sentence = text[start:end].rstrip()
                plain = " ".join(sentence.split())
                yield Marked(paragraph, start, start + len(sentence), plain, readings)


def wrap(document: nodes.document, note: str) -> None:
    """Last first, so that the places of the others hold."""
    for one in reversed(list(marked(document))):
        _insert(one.paragraph, one.end, "</span>")
        _insert(one.paragraph, one.start, str(OPENING % (one.readings, note)))


def _insert(paragraph: nodes.paragraph, place: int, html: str) -> None:
    """A place within a link or bold words moves to their end."""
    index, children = 0, paragraph.children
    while place > 0:
        text = children[index].astext()
        if place < len(text) and isinstance(children[index], nodes.Text):
            paragraph[index : index + 1] = [nodes.Text(text[:place]), nodes.Text(text[place:])]
        index, place = index + 1, place - len(text)
    paragraph.insert(index, nodes.raw("", html, format="html"))
