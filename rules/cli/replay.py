"""`rulebook replay` and `rulebook schema`."""

import gc
import json
import sys
from dataclasses import replace
from pathlib import Path
from typing import Any

from rules import games
from rules.cli.parsing import command
from rules.core.errors import Refused, Unreadable
from rules.core.file import limits
from rules.narration import report
from rules.narration.narrator import Narrator, load_catalog
from rules.project import SOURCE_LANGUAGE, Project


def register(commands: Any) -> None:
    option = command(commands, replay, json="the final state")
    option("file", metavar="FILE", help="an encounter file, or - for standard input")
    option("--lang", default=SOURCE_LANGUAGE, metavar="L", help="the language to tell it in")
    command(commands, schema)


def replay(file: str, lang: str, as_json: bool) -> int:
    """Play an encounter file and tell what happens."""
    gc.disable()  # a fight keeps every state, so there is nothing to collect
    narrator = _narrator(lang)
    with sys.stdin.buffer if file == "-" else Path(file).open("rb") as source:
        data = source.read(limits.FILE_BYTES + 1)
    try:
        fight = games.load(data)
    except Unreadable as error:
        print(narrator.locate(error), file=sys.stderr)
        return 2
    gc.freeze()  # nor anything to look for as Python exits
    narrator, stopped = replace(narrator, system=fight.game.system), fight.stopped
    if not as_json:
        print("\n".join(report.lines(fight.record, narrator)))
    elif not isinstance(stopped, Unreadable):
        print(json.dumps(report.outcome(fight.record, narrator), ensure_ascii=False))
    if stopped:
        rule = f" [{stopped.rule}]" if isinstance(stopped, Refused) else ""
        print(narrator.locate(stopped) + rule, file=sys.stderr)
        return 1 if rule else 2
    return 0


def _narrator(language: str) -> Narrator:
    if language == SOURCE_LANGUAGE:
        return Narrator()
    from rules.catalogs import compiling

    project = Project.find()
    catalog = compiling.load(project, project.require(language), "narration")
    return Narrator(language=language, catalog=load_catalog([compiling.compiled(catalog)]))


def schema() -> None:
    """Print the JSON Schema of the encounter file."""
    print(json.dumps(games.schema(), indent=1))
