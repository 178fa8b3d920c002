"""A small project to edit and break: the real package, with the manual's game for its only one."""

import shutil

import pytest

from rules import games
from rules.catalogs import po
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
        return rulebook(*args, cwd=self.root, env=self.env())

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
