"""A catalog's header, such that `msgfmt -c` has nothing to say about it."""

import re
from dataclasses import replace
from datetime import UTC, datetime

from rules.catalogs import plurals
from rules.catalogs.catalog import Catalog, Entry

# How gettext's and Babel's templates leave a field that nobody has filled in.
UNFILLED = ("PACKAGE VERSION", "PROJECT VERSION", "YEAR-MO-DA", "FULL NAME", "LANGUAGE <")


def _defaults() -> dict[str, str]:
    return {
        "Project-Id-Version": "combat-rulebook",
        "PO-Revision-Date": datetime.now(UTC).strftime("%Y-%m-%d %H:%M%z"),
        "Last-Translator": "none",
        "Language-Team": "none",
        "MIME-Version": "1.0",
    }


def _given(catalog: Catalog) -> dict[str, str]:
    fields = re.findall(r"^([\w-]+):[ \t]*(.*)$", catalog.header.forms[0], re.MULTILINE)
    return {name: value for name, value in fields if not value.startswith(UNFILLED)}


def is_whole(catalog: Catalog) -> bool:
    return _defaults().keys() <= _given(catalog).keys()


def mended(catalog: Catalog) -> Entry:
    """What the translator's editor put there, with the settings that we rely on made right."""
    settings = _defaults() | _given(catalog)
    settings |= {
        "Language": catalog.language,
        "Content-Type": "text/plain; charset=UTF-8",
        "Content-Transfer-Encoding": "8bit",
        "Plural-Forms": str(plurals.in_force(catalog)),
    }
    text = "".join(f"{name}: {value}\n" for name, value in settings.items())
    return replace(catalog.header, forms=[text], flags=[])
