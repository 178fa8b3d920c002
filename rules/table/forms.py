"""The table's forms: the file's own schema, with labels in the reader's language."""

from collections.abc import Iterator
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
from rules.narration.drawing import grid, zones
from rules.narration.narrator import Narrator

# Offers come up as questions, and the set-up has controls of its own.
GIVEN_ELSEWHERE = ("accept", "decline", "amend", "set_board", "set_ruling")


def of_game(game: Game[Any], narrator: Narrator) -> dict[str, Any]:
    forms = _in_english(game)
    for key, form in _parts(forms):
        _translate(form, key, narrator)
    return forms


def labels(game: Game[Any]) -> Iterator[tuple[str, str]]:
    """The key and the English label of each field on a form."""
    return ((key, form["title"]) for key, form in _parts(_in_english(game)) if key)


def _in_english(game: Game[Any]) -> dict[str, Any]:
    commands = (one for one in game.commands if one.do not in GIVEN_ELSEWHERE)
    return {
        "commands": {one.do: schema.of_command(game, one) for one in commands},
        "combatant": schema.of_hint(game, Combatant),
        "board": schema.of_hint(game, game.board),
    }


def _parts(forms: dict[str, Any]) -> list[tuple[str, Schema]]:
    """Every form and all that is within it. A field comes with its key."""
    found = [("", one) for one in (*forms["commands"].values(), forms["combatant"], forms["board"])]
    for _, form in found:
        found += [field for field in form.get("properties", {}).items() if field[0] != "do"]
        inner = (*form.get("oneOf", ()), *form.get("anyOf", ()), form.get("items"))
        found += [("", part) for part in (*inner, form.get("propertyNames")) if part]
    return found


def option(narrator: Narrator, value: str) -> str:
    with suppress(KeyError):
        return narrator.say(f"option.{value}", {}).text
    return narrator.word(value)


def _translate(form: Schema, key: str, narrator: Narrator) -> None:
    fields = form.get("properties", {})
    if key:
        form["title"] = narrator.label(key, form["title"])
    if "do" in fields:
        form["do"] = fields.pop("do")["const"]
        form["title"] = narrator.say(f"command.{form['do']}", {}).text
    if "on" in fields:
        form["shown"] = {
            on: ["on", *needed, *more] for on, (needed, more) in TRIGGER_FIELDS.items()
        }
    if values := form.get("enum") or form.get("examples"):
        form["choices"] = [(value, option(narrator, value)) for value in values]
    if form.get("x-holds") == "who":
        form["choices"] = [(side, narrator.word(side)) for side in ("enemy", "ally")]


def newcomer(game: Game[Any], state: State[Any]) -> dict[str, Any]:
    """Stock numbers for the form of a new combatant, in a free place."""
    hero = import_module(f"rules.{game.system}.stock").hero
    if grid.on_grid(state):
        taken = grid.squares_used([state])
        squares = ((1 + 2 * (n % 4), 1 + n // 4) for n in count())
        stock = hero("", next(square for square in squares if square not in taken))
    else:
        stock = hero("", next(iter(zones.zones_used([state])), "A"))
    return numbers(stock)


def numbers(one: Combatant) -> dict[str, Any]:
    """A combatant's form. An unhurt one's maximum is left to follow the hit points."""
    written: dict[str, Any] = codec.write(one)
    return {key: value for key, value in written.items() if (key, value) != ("max_hp", one.hp)}


def own_names(one: Combatant) -> dict[str, list[str]]:
    """The names in each of a combatant's lists, for a field that holds one of the actor's `own`."""
    lists = ((key, value) for key, value in codec.write(one).items() if isinstance(value, list))
    named = {key: [x["name"] if isinstance(x, dict) else x for x in items] for key, items in lists}
    return {key: names for key, names in named.items() if all(isinstance(x, str) for x in names)}
