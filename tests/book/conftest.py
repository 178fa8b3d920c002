"""A small project to edit and break: the real package, with the manual's game for its only one."""

import shutil
import subprocess
import sys
from os import environ

import pytest

from rules import games
from rules.book import pyodide
from rules.catalogs import po
from rules.project import write_atomically
from tests.support import ROOT, edit, rulebook

INDEX = "# Home\n\n```{toctree}\n:glob:\n\n*\ntag/*\n```\n\nSee [the status](site:status.html).\n"
PROBES = "# Probes\n\nRound 2 starts.\n\nPick the **red die** now.\n\nA dash.\n\nPlain words.\n\nA link.\n\nStale words.\n\nTake 3.\n"


class Toy:
    def __init__(self, root):
        self.root, self.out = root, root / "site"

    def env(self):
        # With no npm to be found, the book is built with no table.
        return {"PATH": "", "RULEBOOK_CACHE": str(self.root / ".build")}

    def run(self, *args):
        if "--strict" in args:  # which wants a table
            args += ("--pyodide", self.pyodide())
        return rulebook(*args, cwd=self.root, env=self.env())

    def pyodide(self):
        """Empty files, which will do for a table that nobody opens."""
        for name in pyodide.FILES:
            write_atomically(self.root / "pyodide" / name, b"")
        return self.root / "pyodide"

    def start(self, *args, **options):
        """The command, left running."""
        pipes = dict(stdout=subprocess.PIPE, stderr=subprocess.PIPE, encoding="utf-8")
        command = [sys.executable, "-m", "rules", *map(str, args)]
        return subprocess.Popen(command, cwd=self.root, env=environ | self.env(), **pipes | options)

    def build(self, *args):
        run = self.run("build", *args)
        assert run.returncode == 0, run.stderr
        return run

    def edit(self, name, old, new):
        edit(self.root / name, old, new)

    def catalog(self, language, name):
        return self.root / f"locales/{language}/LC_MESSAGES/{name}.po"

    def translate(self, language, name, translations):
        catalog = po.read(self.catalog(language, name))
        for english, own in translations.items():
            (entry,) = (one for one in catalog.entries if one.english == english)
            entry.forms = [own]
        catalog.path.write_text(po.write(catalog), encoding="utf-8")


@pytest.fixture
def toy(tmp_path):
    root, tag = tmp_path / "project", ROOT / "docs/manual/tag"
    skipped = shutil.ignore_patterns("__pycache__", *games.systems())
    shutil.copytree(ROOT / "rules", root / "rules", ignore=skipped)
    shutil.copytree(tag, root / "rules/tag", ignore=shutil.ignore_patterns("*.txt"))
    edit(root / "rules/narration/english/interface.toml", "[game]\n", '[game]\ntag = "Tag"\n')
    files = {
        "conf.py": (ROOT / "docs/conf.py").read_text(encoding="utf-8"),
        "index.md": INDEX,
        "glossary.md": "# Glossary\n",
        "probes.md": PROBES,
        "tag/index.md": (tag / "index.txt").read_text(encoding="utf-8"),
        "manual/conf.py": "",
        "manual/index.rst": "Manual\n======\n",
    }
    for name, text in files.items():
        (root / "docs" / name).parent.mkdir(parents=True, exist_ok=True)
        (root / "docs" / name).write_text(text, encoding="utf-8")
    (root / "locales").mkdir()
    return Toy(root)
