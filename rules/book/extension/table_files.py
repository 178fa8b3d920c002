"""What the table loads beside its scripts."""

import io
import json
import re
import zipfile
from pathlib import Path

from rules.book import fingerprints
from rules.book.extension.entries import Book
from rules.book.extension.reading import NAME_MARK
from rules.book.jsonfiles import as_json
from rules.book.language import Language
from rules.project import PACKAGE, write_atomically

NOT_FOR_BROWSERS = ("book", "catalogs", "cli")


def write(folder: Path, book: Book, language: Language) -> None:
    write_atomically(folder / "examples.json", _fights(book, language).encode())
    write_atomically(folder / "rules.zip", _package(language))


def _fights(book: Book, language: Language) -> str:
    text = as_json(
        {id: fights for page in book.pages.values() for id, fights in page.fights.items()}
    )

    def translated(found: re.Match[str]) -> str:
        name = json.loads(found[0]).removeprefix(NAME_MARK)
        return as_json(language.names.get(name, name))

    return re.sub(rf'{re.escape(as_json(NAME_MARK)[:-1])}(?:[^"\\]|\\.)*"', translated, text)


def _package(language: Language) -> bytes:
    """The engine and this language's phrases, as the table's worker unpacks them."""
    files = {
        f"rules/{name.as_posix()}": path.read_bytes()
        for path in fingerprints.files_in(PACKAGE)
        if (name := path.relative_to(PACKAGE)).parts[0] not in NOT_FOR_BROWSERS
        and "static" not in name.parts
    }
    files |= {f"phrases/{index}.mo": data for index, data in enumerate(language.phrases)}
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as package:
        for member, data in files.items():
            package.writestr(zipfile.ZipInfo(member), data, zipfile.ZIP_DEFLATED)  # undated
    return archive.getvalue()
