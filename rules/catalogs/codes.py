"""Language codes: as a folder spells them, as Babel knows them, and as HTML writes them."""

from functools import cache

from babel import Locale, UnknownLocaleError

SCRIPTS = {"latin": "Latn", "cyrillic": "Cyrl", "devanagari": "Deva"}  # as gettext names them


@cache
def locale_of(code: str) -> Locale | None:
    try:
        return Locale.parse(tag(code), sep="-")
    except (ValueError, UnknownLocaleError):
        return None


def tag(code: str) -> str:
    """`sr_RS@latin` is `sr-Latn-RS`, and `ca@valencia` is `ca-valencia`."""
    name, _, modifier = code.partition("@")
    language, *rest = name.split("_")
    parts = [SCRIPTS[modifier], *rest] if modifier in SCRIPTS else [*rest, modifier]
    return "-".join(filter(None, (language, *parts)))


def spelt(typed: str) -> str:
    """`zh-hant-hk` is `zh_Hant_HK`."""
    name, at, modifier = typed.lower().replace("-", "_").partition("@")
    language, *rest = name.split("_")
    parts = (one.title() if len(one) == 4 else one.upper() for one in rest)
    return "_".join((language, *parts)) + at + modifier
