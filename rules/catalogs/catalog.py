"""A gettext catalog in memory, and what can be wrong with one."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from rules import games

Key = tuple[str | None, str]  # a context and an English text

# Notes that the catalogs carry for translators, and that the check reads back.
SEARCH_WORDS = "Search words, split by commas: add whatever players of your language would type."
GLOSSARY_TERM = "A glossary term. The check warns where other entries put it differently."
NAME = "A name from the examples. Give the form that a dictionary would."
FORMS = "Any gender and other forms follow after bars: Ork | m | nom: ork | acc: orka."
TYPED_NAME = "common.term.typed-name"
PICKS_FORM = "picks the plural form."
# Comments that translators add. Each lapses when the English changes.
NATIVE_READ = "native-read"
CHECKED = "checked"  # quiets the warnings
OVERRULED = "overruled"  # lets through what the check can only guess at
MARKS = (NATIVE_READ, CHECKED, OVERRULED)
BRACES = "python-brace-format"  # the flag with which gettext's tools guard placeholders


def unwrapped(*lines: str) -> str:
    """The same text wherever a tool has broken its lines, which may be after a hyphen."""
    return " ".join(" ".join(lines).split()).replace("- ", "-")


def lapsed(comments: list[str]) -> list[str]:
    return [f"earlier wording: {one}" if one.lower().startswith(MARKS) else one for one in comments]


def game_in(name: str) -> str | None:
    """The game that a catalog's name, a context or an id belongs to."""
    return next((part for part in re.split("[./ ]", name) if part in games.systems()), None)


@dataclass
class Entry:
    english: str
    context: str | None = None
    plural: str | None = None
    forms: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)  # ours, rewritten by each update
    comments: list[str] = field(default_factory=list)  # the translator's
    flags: list[str] = field(default_factory=list)
    previous: list[str] = field(default_factory=list)  # the `#|` lines, as written
    obsolete: bool = False
    line: int = field(default=1, compare=False)

    @property
    def key(self) -> Key:
        return self.context, self.english

    @property
    def fuzzy(self) -> bool:
        return "fuzzy" in self.flags

    @property
    def filled(self) -> bool:
        return any(form.strip() for form in self.forms)

    def noted(self, note: str) -> bool:
        return unwrapped(note) in unwrapped(*self.notes) if self.notes else False

    def marked(self, mark: str) -> bool:
        """A reason or a date may follow the mark, after a colon."""
        return any(one.lower().partition(":")[0].strip() == mark for one in self.comments)

    @property
    def native_read(self) -> bool:
        return any(comment.lower().startswith(NATIVE_READ) for comment in self.comments)


@dataclass(frozen=True)
class Finding:
    path: Path
    line: int
    message: str
    error: bool = True

    def __str__(self) -> str:
        here = Path.cwd()
        path = self.path.relative_to(here) if self.path.is_relative_to(here) else self.path
        return f"{path}:{self.line}: {'error' if self.error else 'warning'}: {self.message}"


@dataclass
class Catalog:
    path: Path
    header: Entry = field(default_factory=lambda: Entry("", forms=[""]))
    entries: list[Entry] = field(default_factory=list)
    damage: list[Finding] = field(default_factory=list)  # what could not be read

    def setting(self, name: str) -> str:
        found = re.search(rf"^{name}:(.*)$", self.header.forms[0], re.MULTILINE | re.IGNORECASE)
        return found[1].strip() if found else ""

    @property
    def language(self) -> str:
        """The folder decides, since a header is often left as a template had it."""
        if "LC_MESSAGES" in self.path.parts[1:]:
            return self.path.parts[self.path.parts.index("LC_MESSAGES") - 1]
        return self.setting("Language")

    @property
    def name(self) -> str:
        """Such as `dnd4e/ready`."""
        return self.path.with_suffix("").as_posix().rpartition("/LC_MESSAGES/")[2]

    @property
    def live(self) -> list[Entry]:
        return [entry for entry in self.entries if not entry.obsolete]
