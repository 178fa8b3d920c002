"""What tests of several layers share."""

import json
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent
CASES = sorted((ROOT / "tests/cases").glob("*.json"))
LANGUAGES = ["en", "ko", "id", "cs"]


def case(name):
    return json.loads((ROOT / f"tests/cases/{name}.json").read_text(encoding="utf-8"))


def fault(name):
    """A file that the release mishandled."""
    return (ROOT / f"tests/faults/{name}.json").read_text(encoding="utf-8")


def helia():
    return case("dnd4e-helia")["encounter"]


def rulebook(*args, cwd=ROOT, stdin=None, env=None):
    """Runs the command. In a folder with its own `rules/`, that copy is the one that runs."""
    run = subprocess.run(
        [sys.executable, "-m", "rules", *map(str, args)],
        cwd=cwd,
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        env=os.environ | (env or {}),
    )
    assert "Traceback" not in run.stderr or "The example" in run.stderr, run.stderr
    return run


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), encoding="utf-8")


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}
