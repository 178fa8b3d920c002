"""All that the table shows of a fight, as plain data in the reader's language."""

from collections import Counter
from typing import Any

from rules.core import engine
from rules.core.combatant import Combatant
from rules.core.command import Command, refusal
from rules.core.dice import Roll
from rules.core.errors import FightError
from rules.core.file import codec
from rules.core.record import Record
from rules.core.state import Offer, State
from rules.core.terms import term
from rules.narration.drawing import grid, svg, tokens, zones
from rules.narration.narrator import Narrator
from rules.table import forms

LEAST_BOARD = {(1, 1), (7, 4)}
ROOM = 2  # squares shown beyond the outermost figure
Data = dict[str, Any]


def extent(record: Record[Any]) -> grid.Extent:
    return grid.Extent.around(grid.squares_used([record.start, record.state]) | LEAST_BOARD, ROOM)


def of_fight(record: Record[Any], narrator: Narrator, by: str | None, log: int) -> Data:
    """`by` is whose commands to list, if not the acting one's, and `log` how many steps to tell."""
    state = record.state
    by = by if by in state.combatants else state.acting
    first = max(len(record.history) - log, 0)
    return {
        "system": record.game.system,
        "played": len(record.history),
        "phase": state.phase,
        "round": state.round,
        "acting": state.acting,
        "by": by,
        "board": _board(record, narrator),
        "terrain": codec.write(state.board),
        "rulings": dict(state.rulings),
        "seats": [
            _seat(state, state.combatants[name], narrator)
            for name in state.order or state.combatants
        ],
        "offers": [_offer(offer, narrator) for offer in state.offers],
        "commands": _commands(record, by, narrator) if by else [],
        "gm": _commands(record, None, narrator),
        "log": [
            {
                "number": number,
                "sentences": [
                    one.plain() for one in narrator.tell(played.events, record.before(number))
                ],
                "declined": played.step.command.do == "decline",
            }
            for number, played in enumerate(record.history[first:], first + 1)
        ],
        "newcomer": forms.newcomer(record.game, state),
        "hits": _hits_to_apply(record),
        "stopped": _stopped(record, narrator),
    }


def problem(error: FightError, narrator: Narrator) -> Data:
    return narrator.error(error).plain() | {"field": getattr(error, "field", "")}


def die(roll: Roll, narrator: Narrator) -> Data:
    question = narrator.say("table.roll", vars(roll) | {"dice": str(roll.die)}).text
    return {"question": question, "number": roll.number, "count": roll.count} | vars(roll.die)


def _hits_to_apply(record: Record[Any]) -> list[Data]:
    """The hits of this turn and the last that wait for the GM to deal their damage."""
    events = (event for played in reversed(record.history) for event in reversed(played.events))
    hits, dealt, turns = list[Data](), Counter[str](), 0
    for event in events:
        turns += event.type == "turn"
        if turns == 2:
            break
        if event.type in ("damage", "hp-set"):
            dealt[event["target"]] += 1
        elif event.type == "attack" and event["hit"]:
            if dealt[event["target"]]:
                dealt[event["target"]] -= 1
            else:
                hits.insert(0, {"target": event["target"], "amount": event["damage"]})
    return hits


def _stopped(record: Record[Any], narrator: Narrator) -> Data | None:
    if not record.stopped:
        return None
    text = (
        f"{narrator.locate(record.stopped)} {narrator.word('unplayed', count=len(record.unplayed))}"
    )
    return problem(record.stopped, narrator) | {"text": text}


def _board(record: Record[Any], narrator: Narrator) -> Data:
    state = record.state
    if not grid.on_grid(state):
        used = zones.zones_used([record.start, state])
        return {"svg": zones.draw(state, used, narrator), "zones": used}
    shown, events = extent(record), record.history[-1].events if record.history else ()
    return {
        "svg": grid.with_axes(state, shown, narrator, events),
        "first": [shown.columns[0], shown.rows[0]],
        "last": [shown.columns[-1], shown.rows[-1]],
        "cell": svg.CELL,
        "margin": grid.MARGIN,
    }


def _seat(state: State[Any], one: Combatant, narrator: Narrator) -> Data:
    effects = (
        narrator.listed((*effect.workings(), effect.duration(one.name))) for effect in one.effects
    )
    spare = {"temp-hp": one.temp_hp} if one.temp_hp else {}
    status = [] if one.status == "up" else [term(one.status)]
    return {
        "name": one.name,
        "side": tokens.side_of(state, one),
        "status": one.status,
        "hp": f"{narrator.word('hit-points', hp=one.hp)} / {one.most_hp}",
        "budget": [(narrator.word(name), left) for name, left in (one.budget() | spare).items()],
        "marks": [narrator.state_of(one.name, held) for held in (*status, *one.states())],
        "effects": [
            {
                "name": effect.name,
                "text": details if effect.innate else f"{effect.name} ({details})",
            }
            for effect, details in zip(one.effects, effects, strict=True)
        ],
        "delaying": getattr(one, "delaying", False),
        "at": getattr(one, "at", None),
        "own": forms.own_names(one),
    }


def _offer(offer: Offer, narrator: Narrator) -> Data:
    def label(choice: str) -> str:
        if offer.kind == "choice":
            return narrator.word(choice)
        known = offer.kind == "opportunity" and narrator.knows(f"option.{choice}")
        return forms.option(narrator, choice) if known else choice

    return {
        "to": offer.to,
        "kind": offer.kind,
        "rule": offer.rule.id,
        "text": narrator.tell([offer.event])[0].text,
        "choices": [(choice, label(choice)) for choice in offer.choices],
        "moves": offer.moves and dict(offer.moves),
    }


def _commands(record: Record[Any], by: str | None, narrator: Narrator) -> list[Data]:
    return [
        {"do": do, "closed": problem(refused, narrator)} if refused else {"do": do}
        for do, refused in engine.commands(record.view(), by).items()
        if do not in forms.GIVEN_ELSEWHERE
    ]


def suggestion(record: Record[Any], by: str, do: str) -> Data:
    """Legal arguments for a form to start from, aimed at an enemy if one can be."""
    fight, kind = record.view(), codec.commands_of(record.game, Command)[do]
    assert issubclass(kind, Command)
    legal = [
        codec.write(one) for one in kind.samples(fight, by) if not refusal(one.check, fight, by)
    ]
    foes = [one.name for one in fight if one.side != fight[by].side and one.status == "up"]
    others = [one.name for one in fight.state.combatants.values() if one.name != by]
    fallback = {"target": (foes or others)[0]} if others else {}
    aimed = (one for one in legal if "target" not in one or one["target"] in foes)
    return next(aimed, fallback)
