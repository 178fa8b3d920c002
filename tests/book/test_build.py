import shutil

import pytest

from rules.book import examples, pyodide
from rules.book.site import publish
from rules.project import Project, ProjectError
from tests.support import ROOT, contents

PAGE, CODE = "docs/tag/index.md", "rules/tag/game.py"


def test_each_disagreement_fails_the_build_and_leaves_the_site_whole(toy):
    assert "Building without the table: npm is not installed" in toy.build().stderr
    before = contents(toy.out)
    assert not any(b"table.html" in data for name, data in before.items() if name.endswith(".html"))

    toy.edit(PAGE, "**1 hit point**", "**2 hit points**")
    toy.edit(PAGE, "{rule} tag.sequence", "{rule} tag.order")
    toy.edit(PAGE, "{example} tag.touch.reach.anywhere", "{example} tag.touch.reach.adjacent")
    toy.edit(CODE, "POINTS = 1\n", 'POINTS = 1\nRule("tag.unused")\n')
    toy.edit(PAGE, ', rulings={"tag.touch.reach": "anywhere"}', "")
    toy.edit(
        PAGE,
        '(3, 0)))\n>>> fight.do("Ana", Touch("Bran"))\n',
        '(1, 0)))\n>>> fight.do("Ana", Touch("Bran"))\n',
    )
    run = toy.run("build")
    assert run.returncode == 1
    for words in (
        "docs/tag/index.md:11: The text of tag.touch says 2",
        "The code of tag.touch has the number 1",
        "Unknown id tag.order",
        "Duplicate id tag.touch.reach.adjacent",
        "tag.unused is in the code, but no page has a {rule} for it",
        "No example exercises tag.unused",
        "The reading anywhere of tag.touch.reach has no example that plays by it",
    ):
        assert words in run.stderr
    assert contents(toy.out) == before


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("\n25\n", "\n26\n", "docs/tag/index.md:17: The example tag.touch.caught is wrong"),
        ("<tag.touch>", "<tag.nothing>", "undefined label: 'tag.nothing'"),
    ],
)
def test_a_mistake_fails_each_build_until_it_is_mended(toy, old, new, words):
    toy.edit(PAGE, old, new)
    for run in (toy.run("build"), toy.run("build")):
        assert (run.returncode, words in run.stderr) == (1, True), run.stderr


def test_an_incremental_build_equals_a_cold_one(toy, tmp_path):
    def edit_code():
        toy.edit(
            CODE,
            "        fight.tell(TOUCH",
            "        fight.tell(TOUCH, Touches(by=by, target=by))\n        fight.tell(TOUCH",
        )

    def edit_catalogs():
        toy.translate("cs", "tag/index", {"Touching": "Dotyk", "Tag": "Na babu"})
        toy.translate("cs", "narration", {"{by} touches {target}.": "{by} dává babu: {target}."})

    assert toy.run("locales", "add", "cs").returncode == 0
    toy.build("--lang", "cs")
    assert "Built" not in toy.build("--lang", "cs").stderr
    for number, change in enumerate(
        (edit_code, edit_catalogs, (toy.root / "docs/probes.md").unlink)
    ):
        before = contents(toy.out)
        change()
        toy.build("--lang", "cs")
        (toy.root / ".build").rename(tmp_path / "warm")
        toy.build("--lang", "cs", "--out", tmp_path / f"cold-{number}")
        assert contents(toy.out) == contents(tmp_path / f"cold-{number}") != before
        shutil.rmtree(toy.root / ".build")
        (tmp_path / "warm").rename(toy.root / ".build")
    assert not (toy.out / "cs/probes.html").exists()


def test_changing_combat_advantage_fails_a_page_s_doctest(monkeypatch):
    page = (ROOT / "docs/dnd4e/attack.md").read_text(encoding="utf-8")
    code = examples.code_of(page.split("dnd4e.combat-advantage.once")[1].split("```")[0])
    assert examples.run.__wrapped__("dnd4e.x", code).records
    monkeypatch.setattr("rules.dnd4e.attack.combat_advantage.BONUS", 3)
    with pytest.raises(examples.WrongExample, match="Hit\\(Helia, 16"):
        examples.run.__wrapped__("dnd4e.x", code)


@pytest.mark.parametrize(
    ("code", "words"),
    [
        (
            ">>> len(duel(Melee('Thug'), 10, 4).attacks)\n1",
            "names the faces \\[10, 4\\] but rolls \\[10\\]",
        ),
        (">>> f = duel(Use()); f.do('Mira', Ability()); f.round\n1", "names the faces \\[\\]"),
        (">>> fight = duel(Use())", "cannot fail"),
    ],
)
def test_an_example_names_its_dice_and_expects_something(code, words):
    with pytest.raises(examples.WrongExample, match=words):
        examples.run("akasha.x", code)


def test_out_never_loses_a_file_that_a_build_did_not_write(tmp_path):
    publish.replace(tmp_path, {"en/a.html": b"a", "ko/a.html": b"a", "cs/a.html": b"a"})
    (tmp_path / "en/mine.txt").write_bytes(b"mine")
    publish.replace(tmp_path, {"index.html": b"i"}, keep=("ko",))
    with pytest.raises(ProjectError, match="is not from a build"):
        publish.replace(tmp_path, {"index.html": b"j", "en/mine.txt": b"ours"})
    left = contents(tmp_path)
    del left[publish.MANIFEST]
    assert left == {"index.html": b"i", "ko/a.html": b"a", "en/mine.txt": b"mine"}


def test_a_pyodide_with_the_wrong_hash_is_not_used(tmp_path, monkeypatch):
    npm = tmp_path / "npm"
    npm.write_text("#!/bin/sh\necho other > pyodide.tgz\n")
    npm.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv("RULEBOOK_CACHE", raising=False)
    with pytest.raises(ProjectError, match="wrong hash"):
        pyodide.find(Project(tmp_path), None)
