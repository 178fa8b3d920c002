"""The encounter file, format 1."""

import json
import re
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from typing import Annotated, Any

from rules.core.command import GMCommand, Instruction, Step
from rules.core.errors import FightError, Unreadable, unknown
from rules.core.file import codec, limits
from rules.core.file.fields import Between, Name
from rules.core.game import Game
from rules.core.gm import Add

FORMAT = 1
KEYS = ("$schema", "format", "system", "rulings", "board", "combatants", "steps")
STEP_FIELDS: dict[str, Any] = {
    "by": Name | None,
    "dice": Annotated[tuple[int, ...], Between(0, limits.FACES)] | None,
    "roll_rest": bool,
}


def parse(source: str | bytes, systems: Collection[str]) -> dict[str, Any]:
    """The file as JSON, checked far enough to know which game should read the rest."""
    document = _json(source)
    codec.expect(document, dict, "object")
    version = document.get("format")
    if type(version) is int and version > FORMAT:
        raise Unreadable("format", "newer-format", value=str(version), limit=FORMAT)
    for key in document:
        if key not in KEYS:
            raise unknown(key[:80], key, KEYS[1:])
    for key in ("format", "system", "combatants"):
        if key not in document:
            raise Unreadable(key, "missing")
    if version != FORMAT or version is True:
        raise Unreadable("format", "unknown", value=repr(version)[:40], options=(str(FORMAT),))
    if document["system"] not in list(systems):
        raise unknown("system", document["system"], systems)
    for key, limit in (("combatants", limits.COMBATANTS), ("steps", limits.STEPS)):
        with codec.within(key):
            codec.expect(document.setdefault(key, []), list, "list")
        if len(document[key]) > limit:
            raise Unreadable(key, "too-many", limit=limit)
    return dict(document)


def _json(source: str | bytes) -> Any:
    if len(source) > limits.FILE_BYTES:
        raise Unreadable("", "file-too-large", limit=limits.FILE_BYTES)
    try:
        text = source.decode(json.detect_encoding(source)) if isinstance(source, bytes) else source
    except UnicodeError:
        raise Unreadable("", "not-unicode") from None
    if _too_deep(text):  # measured first, since the parser recurses
        raise Unreadable("", "too-deep", limit=limits.NESTING)
    try:
        return json.loads(text.removeprefix("\ufeff"), object_pairs_hook=_each_key_once)
    except json.JSONDecodeError as error:
        raise Unreadable("", "not-json", line=error.lineno, column=error.colno) from None
    except ValueError:  # a number of thousands of digits
        raise Unreadable("", "out-of-range", low=-limits.NUMBER, high=limits.NUMBER) from None


def _too_deep(text: str) -> bool:
    outside_strings = "".join(re.sub(r"\\.", "", text).split('"')[::2]).encode("ascii", "ignore")
    others = bytes(set(range(256)) - set(b"[]{}"))
    brackets = outside_strings.translate(bytes.maketrans(b"{}", b"[]"), others)
    for _ in range(limits.NESTING):
        brackets = brackets.replace(b"[]", b"")  # peels off one level
    return b"[]" in brackets or b"[" * (limits.NESTING + 1) in brackets


def _each_key_once(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    record = dict(pairs)
    if len(record) < len(pairs):
        ((repeated, _),) = Counter(key for key, _ in pairs).most_common(1)
        raise Unreadable(repeated[:80], "repeated-key")
    return record


def read_rulings(game: Game[Any], chosen: Mapping[str, str] | None) -> dict[str, str]:
    """Every ruling of the game, at its default unless chosen."""
    rulings, chosen = game.rulings, {} if chosen is None else chosen
    with codec.within("rulings"):
        codec.expect(chosen, Mapping, "object")
        for id, option in chosen.items():
            if id not in rulings:
                raise unknown("", id, rulings)
            if option not in rulings[id].options:
                raise unknown(id, option, rulings[id].options)
    return {id: chosen.get(id, rulings[id].options[0]) for id in sorted(rulings)}


@contextmanager
def at_step(number: int) -> Iterator[None]:
    try:
        yield
    except FightError as error:
        error.step = error.step or number
        raise


def read_step(reader: codec.Reader, value: Any) -> Step:
    codec.expect(value, dict, "object")
    command = reader.record(
        reader.command_type(Instruction, value), value, also=("do", *STEP_FIELDS)
    )
    given = {
        key: reader.field(key, hint, value[key])
        for key, hint in STEP_FIELDS.items()
        if key in value
    }
    by = given.pop("by", None)
    if isinstance(command, GMCommand) != (by is None):
        raise Unreadable("by", "not-needed" if by else "missing")
    return Step(by, command, **given)


def read_steps(game: Game[Any], names: Collection[str], values: list[Any]) -> list[Step]:
    known, steps = list(names), []
    for number, value in enumerate(values, 1):
        with at_step(number):
            steps.append(read_step(codec.Reader(game, known), value))
        if isinstance(command := steps[-1].command, Add):
            known.append(command.combatant.name)
    return steps


def write_step(step: Step, rename: Callable[[str], str] | None = None) -> dict[str, Any]:
    record = {"by": codec.write(step.by, str, rename)} if step.by is not None else {}
    record |= codec.write(step.command, rename=rename)
    if step.dice is not None:
        record["dice"] = codec.write(step.dice)
    if step.roll_rest:
        record["roll_rest"] = True
    return record


def as_text(document: Mapping[str, Any]) -> str:
    """JSON with one combatant or step a line, so that people can read and edit it."""

    def line(value: object) -> str:
        return json.dumps(value, ensure_ascii=False)

    def lines(value: object) -> str:
        if not isinstance(value, list) or not value:
            return line(value)
        return "[\n" + ",\n".join(f"    {line(item)}" for item in value) + "\n  ]"

    body = ",\n".join(f"  {line(key)}: {lines(value)}" for key, value in document.items())
    return f"{{\n{body}\n}}\n"
