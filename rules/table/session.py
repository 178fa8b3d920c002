"""One open fight. The page sends requests as JSON, and each public method answers one kind."""

import json
import random
from dataclasses import replace
from typing import Any

from rules import games
from rules.core.command import Instruction, refusal
from rules.core.dice import Roll
from rules.core.errors import FightError
from rules.core.file import codec, encounter_file
from rules.core.file.fields import Square
from rules.core.record import Record
from rules.core.ruleset import FORMAT
from rules.d20.forcing import check_step
from rules.d20.grid import neighbours
from rules.d20.routes import closer, routes
from rules.narration.narrator import Narrator
from rules.table import forms, view
from rules.table.view import Data

REQUESTS = (
    "games", "new", "check", "open", "edit", "play", "undo", "redo", "resume", "show", "suggest",
    "numbers", "routes", "shoves", "save",
)  # fmt: skip
LOG_STEPS = 15


class _NeedsDie(Exception):
    def __init__(self, roll: Roll) -> None:
        self.roll = roll


class Table:
    record: Record[Any]

    def __init__(self, narrator: Narrator) -> None:
        self.narrator = narrator
        # The file, with any undone steps still in it. Kept up step by step, since it gets long.
        self.kept: Data = {}
        # The set-up before and after each edit, for undo and redo.
        self.earlier: list[Record[Any]] = []
        self.later: list[Record[Any]] = []

    def handle(self, message: str) -> str:
        request = json.loads(message)
        try:
            kind = REQUESTS[REQUESTS.index(request.pop("request"))]
            reply = getattr(self, kind)(**request)
        except FightError as error:
            reply = {"problem": view.problem(error, self.narrator)}
            if kind in ("check", "open"):
                reply["problem"] |= {"text": self.narrator.locate(error), "field": ""}
        return json.dumps(reply)

    def games(self) -> Data:
        return {"systems": games.systems()}

    def new(self, system: str, rulings: dict[str, str]) -> Data:
        """`rulings` are the reader's house rules, of any game."""
        known = games.encounter_type(system).game.rulings
        own = {id: one for id, one in rulings.items() if id in known and one in known[id].options}
        return self.open(
            json.dumps(
                {
                    "format": FORMAT,
                    "system": system,
                    "rulings": own,
                    "combatants": [],
                }
            )
        )

    def check(self, data: str) -> Data:
        """Whether a file would open, before anyone is asked to give up a fight for it."""
        games.load(data.encode("latin-1"))
        return {}

    def open(self, text: str = "", data: str = "", step: int | None = None) -> Data:
        """A file as `text`, or its bytes as Latin-1 `data`, wound back to any `step` given."""
        record = games.load(text or data.encode("latin-1")).record
        while step is not None and len(record.history) > max(step, 0):
            record.undo()
        self.earlier, self.later = [], []
        return self._adopt(record)

    def edit(self, changes: Data) -> Data:
        """Change the set-up. Once a step has been played, changes are steps too."""
        record = games.load(json.dumps(self.record.document() | changes)).record
        self.earlier, self.later = [*self.earlier, self.record], []
        return self._adopt(record)

    def play(self, step: Data, faces: list[int], real: bool) -> Data:
        """`faces` are those typed so far. With `real` dice, the reply asks for each further one."""
        typed = iter(faces)

        def roller(roll: Roll) -> int:
            if (face := next(typed, None)) is None and real:
                raise _NeedsDie(roll)
            return random.choice(roll.die.faces) if face is None else face

        settled = min(
            [len(self.record.history), *(number - 1 for number in self.record.state.cups)]
        )
        try:
            self.record.play(self.record.read(step), roller)
        except _NeedsDie as needed:
            return {"roll": view.die(needed.roll, self.narrator)}
        self.later.clear()
        self.kept["steps"][settled:] = map(
            encounter_file.write_step, self.record.saved_steps(settled)
        )
        return self.show() | self._stored()

    def undo(self) -> Data:
        if self.earlier and not self.record.history:
            self.later.append(self.record)
            return self._adopt(self.earlier.pop())
        self.record.undo()
        return self.show()

    def redo(self) -> Data:
        if self.later:
            self.earlier.append(self.record)
            return self._adopt(self.later.pop())
        self.record.redo()
        return self.show()

    def resume(self, drop: bool) -> Data:
        """Try the steps that would not play once more, or drop them."""
        if drop:
            self.record.unplayed.clear()
        self.record.play_on()
        return self._adopt(self.record)

    def show(self, by: str | None = None, log: int = LOG_STEPS) -> Data:
        record = self.record
        ways = {
            "undo": bool(record.history or self.earlier),
            "redo": bool(record.undone or self.later),
        }
        return {"view": view.of_fight(record, self.narrator, by, log) | ways}

    def suggest(self, by: str, do: str) -> Data:
        return {"values": view.suggestion(self.record, by, do)}

    def numbers(self, name: str) -> Data:
        """A combatant as they are now, for a form to start from."""
        return {"values": forms.numbers(self.record.state.combatants[name])}

    def routes(
        self, by: str, do: str, via: list[list[int]], toward: str | None, later: bool
    ) -> Data:
        """Paths for the command `do`. One taken `later` is readied, and has movement of its own."""
        command: Any = codec.commands_of(self.record.game, Instruction)[do]
        gait = getattr(command, "readied_gait", command.gait) if later else command.gait
        fight, shown = self.record.view(), view.extent(self.record)

        def wanted(old: Square, new: Square) -> bool:
            in_view = new[0] in shown.columns and new[1] in shown.rows
            return in_view and (not toward or closer(fight[toward].space, fight[by].size)(old, new))

        return {"paths": routes(fight, gait, by, wanted, tuple((x, y) for x, y in via))}

    def shoves(self, do: str, source: str, target: str, via: list[list[int]]) -> Data:
        """The next squares of a push, a pull or a slide."""
        command: Any = codec.commands_of(self.record.game, Instruction)[do]
        fight, path = self.record.view(), tuple((x, y) for x, y in via)
        here = path[-1] if path else fight[target].at
        paths = [
            (*path, there)
            for there in neighbours(here)
            if not refusal(check_step, fight, command.way, source, target, (here, there))
        ]
        return {"paths": paths}

    def save(self) -> Data:
        return {"text": self.record.save()}

    def _adopt(self, record: Record[Any]) -> Data:
        played = len(record.history)
        while record.undone:
            record.redo()
        self.record, self.kept = record, record.document()
        while len(record.history) > played:
            record.undo()
        self.narrator = replace(self.narrator, system=record.game.system)
        record.tops_up = True  # a GM who strays from a saved fight needs dice that it never held
        own = {
            "combatants": self.kept["combatants"],
            "forms": forms.of_game(record.game, self.narrator),
        }
        return self.show() | self._stored() | own

    def _stored(self) -> Data:
        return {"kept": json.dumps(self.kept, ensure_ascii=False)}
