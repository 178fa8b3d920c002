"""Where the book's pages and catalogs are."""

import os
import re
from dataclasses import dataclass
from fnmatch import translate
from pathlib import Path

SOURCE_LANGUAGE = "en"
PACKAGE = Path(__file__).parent
# What editors, macOS and Python leave beside a file: `._ready.po`, `.#ready.po`, `ready.po~`.
SIDE_FILES = (".*", "#*", "~*", "*~", "__pycache__")
_SIDE_FILE = re.compile("|".join(map(translate, SIDE_FILES)))


class ProjectError(Exception):
    """Something that the user can mend. The message says what."""

    status = 2  # the command's exit status


class CheckFailed(ProjectError):
    status = 1


def is_side_file(name: str) -> bool:
    return bool(_SIDE_FILE.match(name))


def find(folder: Path, pattern: str) -> list[Path]:
    """What a glob matches, sorted, and without side files."""
    found = folder.glob(pattern)
    return sorted(one for one in found if not any(map(is_side_file, one.relative_to(folder).parts)))


def write_atomically(path: Path, data: bytes) -> None:
    """A reader sees the old file or the new one, never a part."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        draft.write_bytes(data)
        if path.exists():
            draft.chmod(path.stat().st_mode)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _names(folder: Path, suffix: str) -> list[str]:
    found = find(folder, f"**/*.{suffix}")
    return sorted(path.relative_to(folder).with_suffix("").as_posix() for path in found)


@dataclass(frozen=True)
class Project:
    root: Path
    catalogs: Path | None = None  # a copy to use in place of locales/

    @classmethod
    def find(cls) -> "Project":
        """The checkout that we are standing in, or else the copy that came with the package."""
        for root in (Path.cwd(), *Path.cwd().parents, PACKAGE / "_project", PACKAGE.parent):
            if (root / "docs" / "glossary.md").is_file() and (root / "locales").is_dir():
                return cls(root)
        raise ProjectError("The book's docs/ and locales/ folders are missing.")

    @property
    def docs(self) -> Path:
        return self.root / "docs"

    @property
    def locales(self) -> Path:
        return self.catalogs or self.root / "locales"

    @property
    def cache(self) -> Path:
        if chosen := os.environ.get("RULEBOOK_CACHE"):
            return Path(chosen).resolve()
        if self.root.parent == PACKAGE:  # an installed package is no place to write
            return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "rulebook"
        return self.root / ".build"

    @property
    def translations(self) -> list[str]:
        return sorted(folder.parent.name for folder in find(self.locales, "*/LC_MESSAGES"))

    @property
    def languages(self) -> list[str]:
        return [SOURCE_LANGUAGE, *self.translations]

    @property
    def pages(self) -> list[str]:
        """The translated pages, as Sphinx names them."""
        return [name for name in _names(self.docs, "md") if not name.startswith("manual/")]

    def domains(self, language: str) -> list[str]:
        """The catalogs that a language has."""
        return _names(self.locales / language / "LC_MESSAGES", "po")

    def catalog(self, language: str, domain: str) -> Path:
        return self.locales / language / "LC_MESSAGES" / f"{domain}.po"

    def require(self, language: str) -> str:
        if language not in self.languages:
            known = ", ".join(self.languages)
            raise ProjectError(f"There is no language {language!r}. The book has: {known}.")
        return language
