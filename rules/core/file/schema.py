"""The JSON Schema of the encounter file, drawn from the annotations that the reader follows."""

from dataclasses import MISSING
from typing import Any, Literal, get_args, get_origin

from rules.core.command import GMCommand, Instruction
from rules.core.file import codec, encounter_file, limits
from rules.core.file.fields import Between, file_fields
from rules.core.game import Game
from rules.core.record import ROSTER

Schema = dict[str, Any]


def of_game(game: Game[Any]) -> Schema:
    rulings = {id: {"enum": list(ruling.options)} for id, ruling in game.rulings.items()}
    steps = {"oneOf": [_step(game, command) for command in game.commands]}
    properties = {
        "$schema": {"type": "string"},
        "format": {"const": encounter_file.FORMAT},
        "system": {"const": game.system},
        "rulings": _object(rulings, []),
        "board": of_hint(game, game.board),
        "combatants": of_hint(game, ROSTER) | {"maxItems": limits.COMBATANTS},
        "steps": {"type": "array", "items": steps, "maxItems": limits.STEPS},
    }
    return _object(properties, ["format", "system", "combatants"])


def of_command(game: Game[Any], command: type[Instruction]) -> Schema:
    record = _record(game, command)
    return _object(
        {"do": {"const": command.do}} | record["properties"], ["do", *record["required"]]
    )


def of_hint(game: Game[Any], hint: Any) -> Schema:
    """`x-holds` says what a text names: a combatant, a zone, dice and so on."""
    shape, mark, _ = codec.unwrap(hint)
    if shape is bool:
        return {"type": "boolean"}
    if shape is int:
        bounds = mark or codec.ANY_NUMBER
        return {"type": "integer", "minimum": bounds.low, "maximum": bounds.high}
    if shape is str:
        text = {"type": ["string", "integer"] if mark == "dice" else "string", "minLength": 1}
        return text | {"maxLength": limits.TEXT_LENGTH} | ({"x-holds": mark} if mark else {})
    if get_origin(shape) is Literal:
        return {"enum": list(get_args(shape))}
    if get_origin(shape) is tuple:
        first, last = get_args(shape)
        length = (mark or codec.ANY_LENGTH) if last is Ellipsis else Between(2, 2)
        items = of_hint(game, first)
        return {"type": "array", "items": items, "minItems": length.low, "maxItems": length.high}
    if issubclass(shape, Instruction):
        return {"oneOf": [of_command(game, one) for one in codec.commands_of(game, shape).values()]}
    return _record(game, codec.concrete(game, shape))


def _step(game: Game[Any], command: type[Instruction]) -> Schema:
    step = of_command(game, command)
    step["properties"] |= {
        key: of_hint(game, hint) for key, hint in encounter_file.STEP_FIELDS.items()
    }
    if issubclass(command, GMCommand):
        del step["properties"]["by"]
    else:
        step["required"].append("by")
    return step


def _record(game: Game[Any], shape: type) -> Schema:
    fields = file_fields(shape)
    properties = {key: of_hint(game, field.type) for key, field in fields.items()}
    for key, field in fields.items():
        if field.default not in (MISSING, None):
            properties[key]["default"] = codec.write(field.default)
    return _object(properties, [key for key, field in fields.items() if field.default is MISSING])


def _object(properties: Schema, required: list[str]) -> Schema:
    closed = {"required": required, "additionalProperties": False}
    return {"type": "object", "properties": properties} | closed
