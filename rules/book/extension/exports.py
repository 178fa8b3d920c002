"""The data files beside a language's pages."""

from pathlib import Path

from rules.book.extension import editions, table_files
from rules.book.extension.drawing import Artist
from rules.book.extension.entries import Book, Entry
from rules.book.extension.plain import plain_text
from rules.book.jsonfiles import as_json
from rules.book.language import Language
from rules.narration.phrases import phrases
from rules.project import SOURCE_LANGUAGE, write_atomically


def write(folder: Path, artist: Artist, *, table: bool) -> None:
    book, language = artist.book, artist.language
    files = {
        "rules.json": [_listed(artist, entry) for entry in book.entries.values()],
        "_static/search.json": [
            _indexed(book, one, language)
            for one in book.entries.values()
            if one.title and not one.moved
        ],
        "_static/rulings.json": _rulings(book),
    }
    for name, data in files.items():
        write_atomically(folder / name, as_json(data).encode())
    write_atomically(
        folder / "_static/js/words.js", f"export default {as_json(_words(language))};".encode()
    )
    if table:
        table_files.write(folder / "_static/table", book, language)


def _url(entry: Entry) -> str:
    return f"{entry.page}.html#{entry.id}"


def _listed(artist: Artist, entry: Entry) -> dict[str, str]:
    book = artist.book
    host = book.entries.get(entry.host, entry)
    title = entry.title or host.title or book.pages[entry.page].title
    text = plain_text(artist, entry) or str(host.summary or title)
    return {
        "id": entry.id,
        "kind": entry.kind,
        "title": str(title),
        "text": text,
        "url": _url(entry),
    }


def _indexed(book: Book, entry: Entry, language: Language) -> dict[str, object]:
    """The typedef in static/js/search/index.js says what each field is."""
    answers = (entry.summary, *entry.answers.values())
    record = {
        "id": entry.id,
        "url": _url(entry),
        "kind": entry.kind,
        "game": entry.game,
        "title": entry.title.plain,
        "answer": entry.summary.plain,
        "answer2024": str(entry.answers.get(editions.NEW, "")),
        "edition": entry.edition,
        "more": [line for line in entry.lines if not any(line[0] in one.plain for one in answers)],
        "unshown": " ".join(
            map(str, [*entry.results.values(), *(one.text for one in entry.readings)])
        ),
        "also": entry.also,
        "asks": entry.asks,
        "concerns": entry.concerns,
        "like": [one.id for one in book.counterparts(entry)] if entry.kind == "rule" else [],
        "overruled": entry.overruled,
        "departures": list(entry.departures),
        "notes": {name: reading.text.plain for name, _, reading in book.bearing_on(entry)},
        "untranslated": any(one.english for one in (entry.title, *answers)),
    }
    if language.code != SOURCE_LANGUAGE:
        record["english"] = ", ".join(filter(None, map(entry.in_english.get, ("title", "also"))))
    return {key: value for key, value in record.items() if value}


def _rulings(book: Book) -> list[dict[str, object]]:
    return [
        {
            "id": entry.id,
            "title": entry.title.plain,
            "readings": [{"option": one.option, "text": one.text.plain} for one in entry.readings],
        }
        for entry in book.rulings
    ]


def _words(language: Language) -> dict[str, str]:
    """The phrases that scripts print, with their placeholders still in."""
    keys = (
        key
        for key in phrases("interface")
        if key.startswith(("script.", "game.", "kind.", "table.", "offline."))
    )
    return {key: language.narrator().say(key, {}).text for key in keys}
