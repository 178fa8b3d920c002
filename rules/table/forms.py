"""The table's forms: the file's own schema, with labels in the reader's language."""

from contextlib import suppress
from importlib import import_module
from itertools import count
from typing import Any

from rules.core.combatant import Combatant
from rules.core.file import codec, schema
from rules.core.file.schema import Schema
from rules.core.game import Game
from rules.core.state import State
from rules.d20.triggers import TRIGGER_FIELDS
from rules.narration import board
from rules.narration.narrator import Narrator

# Offers come up as questions, and the set-up has controls of its own.
GIVEN_ELSEWHERE = ("accept", "decline", "amend", "set_board", "set_ruling")
SUGGESTED = {"side": ("party", "foes"), "role": ("caster", "psychic", "priest")}


def of_game(game: Game[Any], narrator: Narrator) -> dict[str, Any]:
    commands = (one for one in game.commands if one.do not in GIVEN_ELSEWHERE)
    return {
        "commands": {one.do: _labelled(schema.of_command(game, one), narrator) for one in commands},
        "combatant": _labelled(schema.of_hint(game, Combatant), narrator),
        "board": _labelled(schema.of_hint(game, game.board), narrator),
    }


def option(narrator: Narrator, value: str) -> str:
    with suppress(KeyError):
        return narrator.say(f"option.{value}", {}).text
    return narrator.word(value)


def _labelled(form: Schema, narrator: Narrator) -> Schema:
    fields = form.get("properties", {})
    if "do" in fields:
        form["do"] = fields.pop("do")["const"]
        form["title"] = narrator.say(f"command.{form['do']}", {}).text
    for key, field in fields.items():
        _labelled(field, narrator)["title"] = narrator.say(f"field.{key}", {}).text
        if key in SUGGESTED:
            field["choices"] = [(one, option(narrator, one)) for one in SUGGESTED[key]]
    if "on" in fields:
        form["shown"] = {
            on: ["on", *needed, *more] for on, (needed, more) in TRIGGER_FIELDS.items()
        }
    if "enum" in form:
        form["choices"] = [(value, option(narrator, value)) for value in form["enum"]]
    if form.get("x-holds") == "who":
        form["choices"] = [(side, narrator.word(side)) for side in ("enemy", "ally")]
    for part in (*form.get("oneOf", ()), *filter(None, [form.get("items")])):
        _labelled(part, narrator)
    return form


def newcomer(game: Game[Any], state: State[Any]) -> dict[str, Any]:
    """Stock numbers for the form of a new combatant, in a free place."""
    hero = import_module(f"rules.{game.system}.stock").hero
    if board.on_grid(state):
        taken = board.squares_used([state])
        squares = ((1 + 2 * (n % 4), 1 + n // 4) for n in count())
        stock = hero("", next(square for square in squares if square not in taken))
    else:
        stock = hero("", next(iter(board.zones_used([state])), "A"))
    return numbers(stock)


def numbers(one: Combatant) -> dict[str, Any]:
    """A combatant's form. An unhurt one's maximum is left to follow the hit points."""
    written: dict[str, Any] = codec.write(one)
    return {key: value for key, value in written.items() if (key, value) != ("max_hp", one.hp)}
