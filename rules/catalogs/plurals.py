"""Plural rules: a language's own, and the one that a catalog declares."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from gettext import c2py

from babel.messages.plurals import PLURALS, get_plural
from babel.plural import to_gettext

from rules.catalogs.catalog import Catalog
from rules.catalogs.codes import locale_of

SAMPLE = range(130)


@dataclass(frozen=True)
class Plurals:
    count: int
    formula: str
    pick: Callable[[int], int]

    @classmethod
    @cache  # every plural entry asks
    def parse(cls, header: str) -> "Plurals | None":
        found = re.match(r"nplurals\s*=\s*(\d)\s*;\s*plural\s*=([^;]+)", header)
        try:
            rule = cls(int(found[1]), found[2].strip(), c2py(found[2])) if found else None
            return rule if rule and all(0 <= rule.pick(n) < rule.count for n in SAMPLE) else None
        except (ValueError, ArithmeticError, SyntaxError):
            return None

    def __str__(self) -> str:
        return f"nplurals={self.count}; plural={self.formula};"

    def covers(self, other: "Plurals") -> bool:
        """Whether this tells apart all that `other` does. Usage differs over 0."""
        pairs = {(self.pick(n), other.pick(n)) for n in SAMPLE if n}
        return len(pairs) == len(dict(pairs))


@cache
def _known(language: str) -> list[Plurals]:
    """The rules in use for a language, gettext's and Unicode's. New catalogs get the first."""
    if not (locale := locale_of(language)):
        return []
    headers = [to_gettext(locale.plural_form)]
    if locale.plural_form.tags - {"other"} and {str(locale), locale.language} & set(PLURALS):
        headers.insert(0, get_plural(locale).plural_forms)
    return list(filter(None, map(Plurals.parse, headers)))


def of_language(language: str) -> Plurals | None:
    return next(iter(_known(language)), None)


def shortfall(catalog: Catalog) -> str:
    """What to say of a header that has too few forms for its language."""
    known, rule = _known(catalog.language), in_force(catalog)
    if not (known and rule) or any(map(rule.covers, known)):
        return ""
    return (
        "The header's plural rule lacks a form that this language has. "
        f"Set it to “Plural-Forms: {known[0]}”."
    )


def is_settled(language: str) -> bool:
    """Czech cannot do without its form for a few. Elsewhere, as with Hebrew's two, usage varies."""
    locale = locale_of(language)
    return bool(locale and "few" in locale.plural_form.tags)


def declared(catalog: Catalog) -> Plurals | None:
    return Plurals.parse(catalog.setting("Plural-Forms"))


def in_force(catalog: Catalog) -> Plurals | None:
    return declared(catalog) or of_language(catalog.language)
