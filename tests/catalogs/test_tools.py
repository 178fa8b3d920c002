"""Our catalogs in the hands of gettext and polib, and theirs in ours."""

import gettext
import shutil
import subprocess
from dataclasses import replace
from pathlib import Path

import polib
import pytest

from rules.catalogs import advice, check, compiling, po, templates, update
from rules.catalogs.catalog import BRACES, Entry
from rules.project import Project
from tests.support import ROOT

HEADER = 'msgid ""\nmsgstr "Language: cs\\nContent-Type: text/plain; charset=UTF-8\\n"\n\n'
needs_gettext = pytest.mark.skipif(not shutil.which("msgfmt"), reason="gettext is not installed")


def complaints(path):
    run = subprocess.run(
        ["msgfmt", "-c", "-o", path.with_suffix(".mo"), path], capture_output=True, text=True
    )
    return run.stderr


def copied(folder, language, *names):
    """Some real catalogs, brought into step with the English that they hold."""
    project, english = Project(folder), templates.beside_pages([])
    for name in names:
        catalog = compiling.load(Project(ROOT), language, name)
        update.save([replace(catalog, path=project.catalog(language, name))])
        own = [Entry(one.english, notes=one.notes) for one in catalog.live]
        english[name] = english.get(name) or own
    update.save(list(update.changes(project, language, english)))
    return project, english


def by_polib(path):
    polib.pofile(path).save()


def by_msgcat(path):
    subprocess.run(["msgcat", "--width=40", "-o", path, path], check=True)


@pytest.mark.parametrize("save", [by_polib, pytest.param(by_msgcat, marks=needs_gettext)])
def test_saving_in_another_tool_leaves_a_catalog_in_step(tmp_path, save):
    project, english = copied(tmp_path, "cs", "narration", "names", "glossary", "dnd4e/ready")
    for path in update.paths(project):
        before = path.read_bytes()
        save(path)
        assert path.read_bytes() != before
        assert check.errors(po.read(path)) == []
    assert [one.name for one in update.changes(project, "cs", english)] == []


@needs_gettext
@pytest.mark.parametrize("language", ["cs", "id", "ko"])
def test_msgfmt_has_no_complaint(tmp_path, language):
    project, _ = copied(tmp_path, language, "narration", "interface", "dnd4e/ready")
    assert [complaints(path) for path in update.paths(project)] == [""] * 4


@needs_gettext
def test_msgfmt_guards_the_placeholders_of_a_new_language(tmp_path):
    project = Project(tmp_path)
    catalog, *_ = update.changes(project, "sr@latin", {"narration": templates.of_phrases("common")})
    assert all((BRACES in one.flags) == ("{" in one.english) for one in catalog.live)
    update.save([catalog])
    assert complaints(catalog.path) == ""
    next(one for one in catalog.live if "{by}" in one.english).forms = ["{ko}"]
    update.save([catalog])
    assert "format specification" in complaints(catalog.path)


@needs_gettext
def test_an_obsolete_entry_that_comes_back_is_written_once(tmp_path):
    project = Project(tmp_path)
    path = project.catalog("cs", "ready")
    path.parent.mkdir(parents=True)
    shutil.copy(Path(__file__).parent / "samples/ok-obsolete-comes-back.po", path)
    update.save(list(update.changes(project, "cs", {"ready": [Entry("Helia's flank")]})))
    assert (complaints(path), po.read(path).live[0].comments) == ("", ["Zeptat se autora"])


@needs_gettext
@pytest.mark.parametrize(
    "body",
    [
        'msgid "Turn"\nmsgstr "Ta" "h"', 'msgid "Turn" msgstr "Tah"', 'msgid"Turn"msgstr"Ta""h"',
        'msgid\n"Turn"\nmsgstr\n\n  "Tah"', 'msgid "Turn"\nmsgstr "Tah" # a remark', 'msgid "Turn"\nmsgstr "Ta\\\nh"',
        'msgid "Turn"\nmsgstr "T\\141\\x68"', 'msgid "Turn"\nmsgstr "T\\303\\241h"', 'msgid "Turn"\nmsgstr "T\\a\\b\\f\\vah"',
        'msgid "Go" msgstr "Jdi" msgid "Turn" msgstr "Tah"', 'domain "x"\nmsgid "Turn"\nmsgstr "Tah"',
        '#~ msgid "Go" msgstr "J" "di"\n#~\nmsgid "Turn"\nmsgstr "Tah"', '#~msgid\n#~"Go"\n#~msgstr "Jdi"\nmsgid "Turn"\nmsgstr "Tah"',
        'msgid "Go"\nmsgid_plural "Gos"\nmsgstr [0] "a"\nmsgstr[ 1 ] "b" msgstr[02] "c"\nmsgid "Turn"\nmsgstr "Tah"',
    ],
)  # fmt: skip
def test_what_msgfmt_accepts_we_read_alike(tmp_path, body):
    path = tmp_path / "x.po"
    path.write_text(f"{HEADER}{body}\n", encoding="utf-8")
    subprocess.run(["msgfmt", "-o", tmp_path / "x.mo", path], check=True)
    with (tmp_path / "x.mo").open("rb") as compiled:
        theirs = gettext.GNUTranslations(compiled).gettext("Turn")
    catalog = po.read(path)
    assert (check.errors(catalog), catalog.live[-1].forms) == ([], [theirs])


def test_a_control_character_is_left_out_with_a_warning(tmp_path):
    (tmp_path / "x.po").write_text(f'{HEADER}msgid "Go"\nmsgstr "Jdi\\vd\0ál"\n', encoding="utf-8")
    catalog = po.read(tmp_path / "x.po")
    (warning,) = advice.warnings(catalog, advice.Glossary.of(catalog))
    assert "control character" in warning.message
    assert "Jdi dál".encode() in compiling.compiled(catalog)
