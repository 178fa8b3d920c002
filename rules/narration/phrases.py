"""The English phrases, each one entry of a catalog. A game keeps its own beside its rules."""

import re
import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from rules import games
from rules.project import PACKAGE

FOLDER = Path(__file__).parent / "english"
NAMES = "name"  # the context under which a compiled catalog holds the forms of the book's names
PLACEHOLDER = re.compile(r"\{([a-z_]+)\}")


@dataclass(frozen=True)
class Phrase:
    context: str
    text: str
    plural: str | None = None
    count: str | None = None  # the placeholder that picks the plural form


def read(name: str) -> dict[str, Any]:
    """`interface` takes in its parts, such as `interface-table`. No two share a section."""
    own = [FOLDER / f"{name}.toml", *sorted(FOLDER.glob(f"{name}-*.toml"))]
    paths = [PACKAGE / name / "english.toml"] if name in games.systems() else own
    return tomllib.loads("\n".join(path.read_text(encoding="utf-8") for path in paths))


@cache
def phrases(name: str) -> dict[str, Phrase]:
    """One file's phrases, by `section.key`."""
    found = {}
    for section, entries in read(name).items():
        for key, text in entries.items():
            context = f"{name}.{section}.{key}"
            if isinstance(text, str):
                found[f"{section}.{key}"] = Phrase(context, text)
            else:
                found[f"{section}.{key}"] = Phrase(context, text["one"], text["other"], text["by"])
    return found


def label_phrase(key: str, english: str) -> Phrase:
    """A field's label is written beside the field, and translated with the interface."""
    return Phrase(f"interface.field.{key}", english)
