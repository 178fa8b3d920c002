"""A sentence, as pieces of text that a page can link and style."""

from dataclasses import dataclass
from itertools import groupby
from typing import Literal, NamedTuple


class Span(NamedTuple):
    """`rule` is the id to link to. What a user `typed` is never altered."""

    text: str
    rule: str | None = None
    style: Literal["", "die", "modifier", "typed"] = ""


class Linked(NamedTuple):
    """A fact whose words lead to a rule."""

    value: object
    rule: str
    style: Literal["", "modifier"] = ""


@dataclass(frozen=True)
class Sentence:
    """`language` is English where the translation is missing, so that a page can mark it."""

    spans: tuple[Span, ...]
    language: str
    rule: str | None = None

    @property
    def text(self) -> str:
        return "".join(span.text for span in self.spans)

    def runs(self) -> list[tuple[str | None, list[Span]]]:
        """The spans, gathered by the rule that they lead to."""
        return [(rule, list(spans)) for rule, spans in groupby(self.spans, lambda one: one.rule)]

    def plain(self) -> dict[str, str | None]:
        return {"text": self.text, "language": self.language, "rule": self.rule}


def capitalised(spans: list[Span]) -> list[Span]:
    """A name such as "the orc" takes a capital where it starts a sentence."""
    done, so_far = [], ". "
    for span in spans:
        starts = so_far.endswith((". ", "! ", "? ")) and span.style != "typed"
        done.append(span._replace(text=span.text[:1].upper() + span.text[1:]) if starts else span)
        so_far += span.text
    return done
