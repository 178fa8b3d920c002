"""Warnings: things that are often slips and sometimes right."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass

from rules.catalogs import markup, plurals
from rules.catalogs.catalog import (
    CHECKED,
    GLOSSARY_TERM,
    SEARCH_WORDS,
    Catalog,
    Entry,
    Finding,
    game_in,
)

COPIED_RUN = 6  # English words in a row
FIXED_PARTICLE = re.compile(r"\{\w+\}”?(?:[이가은는을를과와]|으?로)(?![\w(/])")


@dataclass(frozen=True)
class Glossary:
    """Each English term with its translations, by game. Those under `None` are every game's."""

    terms: dict[str | None, dict[str, list[str]]]

    @classmethod
    def of(cls, catalog: Catalog) -> "Glossary":
        glossary = cls({None: {}})
        for entry in catalog.live:
            if entry.noted(GLOSSARY_TERM) and entry.filled and not entry.fuzzy:
                english, own = (
                    re.sub(r"\s*\(.*?\)", "", text) for text in (entry.english, entry.forms[0])
                )
                terms = glossary.terms.setdefault(_game_of(entry, catalog), {})
                terms.setdefault(english.lower(), []).extend(re.split(r"\s*[,/]\s*", own))
        return glossary

    def strays(self, english: str, translation: str, game: str | None) -> Iterator[str]:
        english, folded = english.lower(), _fold(translation)
        for term, renderings in (self.terms[None] | self.terms.get(game, {})).items():
            used = term in english and re.search(rf"\b{re.escape(term)}s?\b", english)
            if used and not any(_holds(folded, one) for one in (*renderings, term)):
                yield (
                    f"The glossary gives “{term}” as “{renderings[0]}”. "
                    f"Use that, or add the comment “{CHECKED}” if yours is right."
                )


def _game_of(entry: Entry, catalog: Catalog) -> str | None:
    """A page's entry has its rule's id as its first note."""
    return game_in(entry.context or " ".join((*entry.notes[:1], catalog.name)))


def warnings(catalog: Catalog, glossary: Glossary) -> Iterator[Finding]:
    counts = any(one.plural and one.filled for one in catalog.live)
    if (
        counts
        and not plurals.is_settled(catalog.language)
        and (lacking := plurals.shortfall(catalog))
    ):
        yield Finding(catalog.path, catalog.header.line, lacking, error=False)
    for entry in catalog.live:
        if not entry.filled or entry.fuzzy or entry.marked(CHECKED) or entry.noted(SEARCH_WORDS):
            continue
        english, own = (
            re.sub(r"\{\w+\}", " ", markup.prose(text)) for text in (entry.english, entry.forms[0])
        )
        messages = list(glossary.strays(english, own, _game_of(entry, catalog)))
        if _copied(english, own):
            messages = ["English is left in place here. Translate it, or leave the entry empty."]
        if fixed := FIXED_PARTICLE.search(entry.forms[0]):
            messages.append(f"“{fixed[0]}” suits only some words. Write both forms, as in 이(가).")
        if any(map(markup.CONTROL.search, entry.forms)):
            messages.append("The text holds an invisible control character, which is left out.")
        yield from (Finding(catalog.path, entry.line, one, error=False) for one in messages)


def _copied(english: str, translation: str) -> bool:
    ours, theirs = (re.findall(r"[^\W\d_]{2,}", text) for text in (english, translation))
    run = min(COPIED_RUN, len(ours))
    if run < 2 or all(word[0].isupper() for word in ours):  # names stay as they are
        return False
    text = f" {' '.join(theirs)} "
    runs = (ours[start : start + run] for start in range(len(ours) - run + 1))
    return any(f" {' '.join(words)} " in text for words in runs)


def _fold(text: str) -> str:
    bare = re.sub(r"[\u0300-\u036f\s]", "", unicodedata.normalize("NFD", text.lower()))
    return unicodedata.normalize("NFC", bare)


def _holds(folded: str, term: str) -> bool:
    """Whether each word of the term is there, whatever ending or prefix it has taken."""
    for word in map(_fold, term.split()):
        root = re.sub(r"^(me[nm]?g?|ber|pe[nmr]?g?|ke|ter)(?=\w{4})", "", word)
        stems = (
            one[: max(3, len(one) - 3)] for one in (word, root, root[1:] if root != word else root)
        )
        if not any(stem in folded for stem in stems):
            return False
    return True
