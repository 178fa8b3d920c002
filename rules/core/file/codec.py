"""Turns JSON values into checked dataclasses and back, going by their type annotations."""

import re
import unicodedata
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import MISSING, dataclass, is_dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from rules.core.combatant import Combatant, Effect
from rules.core.command import Instruction
from rules.core.dice import Dice
from rules.core.errors import Unreadable, unknown
from rules.core.file import limits
from rules.core.file.fields import Between, file_fields
from rules.core.game import Game
from rules.core.state import Board

ANY_NUMBER = Between(-limits.NUMBER)
ANY_LENGTH = Between(0, limits.LIST_ITEMS)
_UNWRAPPED: dict[int, tuple[Any, tuple[Any, Any, bool]]] = {}


def unwrap(hint: Any) -> tuple[Any, Any, bool]:
    """A hint's bare type, its `Annotated` mark, and whether it allows None."""
    if id(hint) not in _UNWRAPPED:  # by identity, since hashing a hint costs as much as unwrapping
        _UNWRAPPED[id(hint)] = hint, _unwrap(hint)
    return _UNWRAPPED[id(hint)][1]


def _unwrap(hint: Any) -> tuple[Any, Any, bool]:
    optional = get_origin(hint) in (Union, UnionType)
    if optional:
        (hint,) = (member for member in get_args(hint) if member is not NoneType)
    bare, mark = get_args(hint) if get_origin(hint) is Annotated else (hint, None)
    return bare, mark, optional


def concrete(game: Game[Any], shape: type) -> type:
    """Shared commands name the shared classes, and each game has its own."""
    own: dict[type, type] = {Combatant: game.combatant, Effect: game.effect, Board: game.board}
    return own.get(shape, shape)


@cache
def commands_of(game: Game[Any], kind: type) -> dict[str, type[Instruction]]:
    return {command.do: command for command in game.commands if issubclass(command, kind)}


@contextmanager
def within(key: str | int) -> Iterator[None]:
    """Prefix the field of any error with the place being read."""
    try:
        yield
    except Unreadable as error:
        _place(error, key)
        raise


def _place(error: Unreadable, key: str | int) -> None:
    joint = "." if error.field and not error.field.startswith("[") else ""
    error.field = (f"[{key}]" if isinstance(key, int) else key) + joint + error.field


def expect(value: object, kind: type | UnionType, what: str) -> None:
    if not isinstance(value, kind) or (isinstance(value, bool) and kind is not bool):
        raise Unreadable("", "wrong-type", result=what, value=repr(value)[:40])


@dataclass(frozen=True)
class Reader:
    game: Game[Any]
    names: Collection[str] = ()

    def read(self, hint: Any, value: Any) -> Any:
        shape, mark, optional = unwrap(hint)
        if value is None and optional:
            return None
        if shape is bool:
            expect(value, bool, "flag")
            return value
        if shape is int:
            return _number(value, mark or ANY_NUMBER)
        if shape is str:
            return self._text(value, mark)
        if get_origin(shape) is Literal:
            if value not in get_args(shape):
                raise unknown("", value, get_args(shape))
            return value
        if get_origin(shape) is tuple:
            return self._list(get_args(shape), value, mark or ANY_LENGTH)
        expect(value, dict, "object")
        if issubclass(shape, Instruction):
            return self._command(shape, value)
        reader = self.knowing([value]) if shape is Combatant else self
        return reader.record(concrete(self.game, shape), value)

    def knowing(self, combatants: list[Any]) -> "Reader":
        """A reader that also knows these unread combatants, since they may name each other."""
        names = (one.get("name") for one in combatants if isinstance(one, dict))
        return Reader(self.game, [*self.names, *(clean(n) for n in names if isinstance(n, str))])

    def field(self, key: str | int, hint: Any, value: Any) -> Any:
        try:  # not `within`, which would double the time that a long file takes
            return self.read(hint, value)
        except Unreadable as error:
            _place(error, key)
            raise

    def record(self, shape: type, value: Mapping[str, Any], also: tuple[str, ...] = ()) -> Any:
        known = file_fields(shape)
        for key in value:
            if key not in known and key not in also:
                raise unknown(str(key)[:80], key, [*known, *also])
        for key, field in known.items():
            if key not in value and field.default is MISSING:
                raise Unreadable(key, "missing")
        given = (key for key in known if key in value)
        return shape(**{key: self.field(key, known[key].type, value[key]) for key in given})

    def _command(self, kind: type, value: Mapping[str, Any]) -> Any:
        return self.record(self.command_type(kind, value), value, also=("do",))

    def command_type(self, kind: type, value: Mapping[str, Any]) -> type[Instruction]:
        commands = commands_of(self.game, kind)
        if "do" not in value:
            raise Unreadable("do", "missing")
        if not isinstance(value["do"], str) or value["do"] not in commands:
            raise unknown("do", value["do"], commands)
        return commands[value["do"]]

    def _text(self, value: Any, mark: str | None) -> str:
        if mark == "dice" and type(value) is int:
            value = str(value)
        expect(value, str, "text")
        if len(value) > limits.TEXT_LENGTH:
            raise Unreadable("", "too-long", limit=limits.TEXT_LENGTH)
        text = clean(value)
        if not text:
            raise Unreadable("", "missing")
        if re.search(r"[\0-\x1f\x7f-\x9f\ud800-\udfff]", text):
            raise Unreadable("", "unprintable", value=ascii(text))
        if mark == "dice":
            Dice.parse(text)
        elif mark in ("combatant", "who") and text not in self.names:
            sides = ("ally", "enemy") if mark == "who" else ()
            if text not in sides:
                raise unknown("", text, [*self.names, *sides])
        return text

    def _list(self, hints: tuple[Any, ...], value: Any, length: Between) -> tuple[Any, ...]:
        expect(value, list, "list")
        if hints[-1] is not Ellipsis:
            if len(value) != len(hints):
                raise Unreadable("", "wrong-type", result="pair", value=repr(value)[:40])
        elif len(value) > length.high:
            raise Unreadable("", "too-many", limit=length.high)
        elif len(value) < length.low:
            raise Unreadable("", "missing")
        return tuple(self.field(index, hints[0], item) for index, item in enumerate(value))


def clean(text: str) -> str:
    """One spelling for text that looks the same: macOS, for one, decomposes Hangul."""
    return unicodedata.normalize("NFC", text).strip()


def _number(value: Any, bounds: Between) -> int:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    expect(value, int, "number")
    if not bounds.low <= value <= bounds.high:
        raise Unreadable("", "out-of-range", low=bounds.low, high=bounds.high)
    return int(value)


def write(value: Any, hint: Any = None, rename: Callable[[str], str] | None = None) -> Any:
    """The JSON form of a value. `rename` is applied to names and other free text."""
    shape, mark, _ = unwrap(hint)
    if is_dataclass(value):
        record = {"do": value.do} if isinstance(value, Instruction) else {}
        kind: type = type(value)
        for key, field in file_fields(kind).items():
            if getattr(value, key) != field.default:
                record[key] = write(getattr(value, key), field.type, rename)
        return record
    if isinstance(value, tuple | list):
        return [write(item, next(iter(get_args(shape)), None), rename) for item in value]
    if rename and shape is str and mark not in ("dice", "label") and value not in ("ally", "enemy"):
        return rename(value)
    return value
