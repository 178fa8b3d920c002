"""Merging the English into a language's catalogs."""

import re
from collections.abc import Iterator
from copy import deepcopy
from dataclasses import replace
from difflib import get_close_matches
from pathlib import Path

from rules.catalogs import check, compiling, moves, plurals, po
from rules.catalogs.catalog import CHECKED, NATIVE_READ, Catalog, Entry, Key
from rules.catalogs.templates import Templates
from rules.project import SOURCE_LANGUAGE, Project, ProjectError, write_atomically


def new_language(project: Project, language: str) -> str:
    """The code of a language to add, as its folder spells it."""
    language = language.replace("-", "_")
    if not re.fullmatch(r"[a-z]{2,3}(_[A-Z][A-Za-z]{1,3})?", language) or not plurals.of_language(
        language
    ):
        raise ProjectError(f"{language!r} is not a known language code. Try one like de or pt_BR.")
    if language in (SOURCE_LANGUAGE, *project.translations):
        raise ProjectError(f"The book already has {language}.")
    return language


def save(catalogs: list[Catalog]) -> None:
    for catalog in catalogs:
        write_atomically(catalog.path, po.write(catalog).encode())


def changes(project: Project, language: str, templates: Templates) -> Iterator[Catalog]:
    """The catalogs that are out of step, each as it should be."""
    folder = project.catalog(language, "index").parent
    on_disk = [path.relative_to(folder).with_suffix("").as_posix() for path in folder.rglob("*.po")]
    catalogs = {name: compiling.load(project, language, name) for name in {*templates, *on_disk}}
    for catalog in catalogs.values():
        keys = [entry.key for entry in catalog.live]
        if catalog.damage or len(keys) > len(set(keys)):
            found = "\n".join(map(str, check.errors(catalog)))
            raise ProjectError(f"{found}\nMend that first: merging could lose a translation.")
    # A paragraph that moves to another page takes its translation along.
    memory = {
        entry.key: entry
        for name in sorted(catalogs)
        for entry in catalogs[name].entries
        if entry.filled and not entry.fuzzy and name != "names"
    }
    moved = moves.Moves.of(catalogs, templates)
    merged = {
        name: _merged(old, templates.get(name, []), moved if name in moves.CATALOGS else memory)
        for name, old in sorted(catalogs.items())
    }
    # Only now is it known which sentences went to the other catalog.
    sentences = [one for name in moves.CATALOGS if name in merged for one in merged[name][0]]
    for name, (live, spare) in merged.items():
        old = catalogs[name]
        kept = [
            replace(one, obsolete=True, notes=[])
            for one in spare
            if (one.filled or one.comments) and not moved.carried(one, sentences)
        ]
        header, *entries = _unique([_header(old), *live, *kept])
        if entries != old.entries or not old.path.exists():
            yield Catalog(old.path, header, entries)


def _merged(
    old: Catalog, english: list[Entry], elsewhere: moves.Moves | dict[Key, Entry]
) -> tuple[list[Entry], list[Entry]]:
    """The live entries, and the old ones that are left over."""
    rule = plurals.in_force(old)
    wanted = {entry.key for entry in english}
    spare = [entry for entry in old.entries if entry.obsolete or entry.key not in wanted]
    live = {entry.key: entry for entry in old.live}
    entries = []
    for fresh in english:
        found = live.get(fresh.key)
        if found and not found.filled:  # its translation may be at the end of the file
            found = next((one for one in spare if one.key == fresh.key and one.filled), found)
        if isinstance(elsewhere, moves.Moves):
            found = elsewhere.source(fresh, found)
        else:
            found = found or _likeliest(fresh, spare, elsewhere)
        spare = [entry for entry in spare if entry is not found]
        entries.append(_carried(fresh, found, rule.count if rule else 1))
        if (own := live.get(fresh.key)) and own is not found:
            spare.append(own)  # for its comments
    return entries, spare


def _likeliest(fresh: Entry, spare: list[Entry], memory: dict[Key, Entry]) -> Entry | None:
    kin = {one.english: one for one in spare if one.filled and one.context == fresh.context}
    if same := kin.get(fresh.english) or memory.get(fresh.key):
        return same
    close = get_close_matches(fresh.english, kin, n=1, cutoff=0.6)
    return kin[close[0]] if close else None


def _unique(entries: list[Entry]) -> list[Entry]:
    """gettext refuses a key twice, even if obsolete. The later entry becomes comments."""
    first: dict[Key | int, Entry] = {}
    for index, entry in enumerate(entries):
        kept = first.setdefault(entry.key if entry.forms else index, entry)  # or a bare comment
        if kept is not entry:
            others = [form for form in entry.forms if form.strip() and form not in kept.forms]
            comments = _lapsed(entry.comments) if others or not entry.filled else entry.comments
            comments = comments + [f"earlier translation: {po.quote(form)}" for form in others]
            kept.comments = kept.comments + [one for one in comments if one not in kept.comments]
    return list(first.values())


def _lapsed(comments: list[str]) -> list[str]:
    return [
        f"earlier wording: {one}" if one.lower().startswith((NATIVE_READ, CHECKED)) else one
        for one in comments
    ]


def _carried(fresh: Entry, old: Entry | None, forms: int) -> Entry:
    blank = [""] * (forms if fresh.plural else 1)
    if old is None:
        return replace(fresh, forms=blank)
    entry = replace(deepcopy(old), english=fresh.english, plural=fresh.plural)
    entry.context, entry.notes, entry.obsolete = fresh.context, fresh.notes, False
    if (old.english, old.plural) != (fresh.english, fresh.plural) and old.filled:
        entry.flags = ["fuzzy", *(flag for flag in old.flags if flag != "fuzzy")]
        if not (old.fuzzy and old.previous):  # keep the English that was last translated
            entry.previous = [f"msgid {po.quote(old.english)}"]
        entry.comments = _lapsed(old.comments)
    if bool(old.plural) != bool(fresh.plural):
        entry.comments += [f"earlier form: {form}" for form in old.forms[len(blank) :] if form]
        entry.forms = (old.forms + blank)[: len(blank)]
    return entry


def _header(old: Catalog) -> Entry:
    """What the translator's editor put there, with the settings that we rely on made right."""
    settings = {"Project-Id-Version": "combat-rulebook", "MIME-Version": "1.0"}
    settings |= dict(re.findall(r"^([\w-]+):\s*(.*)$", old.header.forms[0], re.MULTILINE))
    settings |= {
        "Language": old.language,
        "Content-Type": "text/plain; charset=UTF-8",
        "Content-Transfer-Encoding": "8bit",
        "Plural-Forms": str(plurals.in_force(old)),
    }
    text = "".join(f"{name}: {value}\n" for name, value in settings.items())
    return replace(old.header, forms=[text], flags=[])


def paths(project: Project) -> list[Path]:
    return sorted(project.locales.glob("*/LC_MESSAGES/**/*.po"))
