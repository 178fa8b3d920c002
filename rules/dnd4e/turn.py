"""What happens as a turn starts and as it ends. Nobody acts in either phase."""

from typing import Literal

from rules.core import effects, health
from rules.core.dice import D20
from rules.core.rule import Rule, Ruling
from rules.d20 import readying
from rules.dnd4e import dying, opportunity, ready, sneak_attack, sustain
from rules.dnd4e.combatant import ACTION_TYPES, Fight, regain

SAVES_FROM = 10

TURN_START = Rule("dnd4e.turn-start")
TURN_END = Rule("dnd4e.turn-end")
ONGOING = Rule("dnd4e.ongoing")
REGENERATION = Rule("dnd4e.regeneration", 0)
SAVE = Rule("dnd4e.save", str(D20), SAVES_FROM)
ORDER = Ruling[Literal["listed", "regeneration-first"]]("dnd4e.turn-start.order")


@TURN_START
def start(fight: Fight, name: str) -> None:
    refresh_everyone(fight)
    regain(fight, name, "immediate", "opportunity", "sneak-attack")
    if fight[name].monster:
        regain(fight, name, "action-point")
    surprise_turn = fight.state.round == 0
    fight.change(
        name, actions=ACTION_TYPES, acted=False, charged=False, guarded=False,
        surprise_turn=surprise_turn,
    )  # fmt: skip
    readying.lapse(fight, ready.LAPSE, name)
    phases = [take_ongoing, regenerate]
    for phase in phases if fight.reads(ORDER) == "listed" else reversed(phases):
        phase(fight, name)
    effects.start_turn(fight, TURN_START, name)


def refresh_everyone(fight: Fight) -> None:
    """Give back what can be used once on each turn, whoever's it is."""
    for one in fight:
        if fight.reads(opportunity.LIMIT) == "per-turn":
            regain(fight, one.name, "opportunity")
        if fight.reads(sneak_attack.LIMIT) == "per-turn":
            regain(fight, one.name, "sneak-attack")


@ONGOING
def take_ongoing(fight: Fight, name: str) -> None:
    largest: dict[str, int] = {}
    for effect in fight[name].effects:
        kind = (effect.type or "untyped").casefold()
        largest[kind] = max(largest.get(kind, 0), effect.ongoing)
    if total := sum(largest.values()):
        health.hurt(fight, ONGOING, name, total, "ongoing")


@REGENERATION
def regenerate(fight: Fight, name: str) -> None:
    largest = max((effect.regeneration for effect in fight[name].effects), default=0)
    if largest and fight[name].hp > 0:
        health.heal(fight, REGENERATION, name, largest, "regenerates")


@TURN_END
def end(fight: Fight, name: str) -> None:
    fight.change(name, actions=(), extra_action=False)
    if not fight[name].gone:
        roll_saves(fight, name)
    if fight[name].status == "dying":
        dying.death_save(fight, name)
    sustain.lapse(fight, name)
    effects.end(fight, TURN_END, effects.due_with(name))


@SAVE
def roll_saves(fight: Fight, name: str) -> None:
    kept = []
    for effect in fight[name].effects:
        if effect.until == "save":
            face = fight.roll(D20, name, "save")
            result = "success" if face >= SAVES_FROM else "failure"
            fight.tell(SAVE, "save", result=result, by=name, effect=effect.name, face=face)
            if result == "success":
                continue
        kept.append(effect)
    fight.change(name, effects=tuple(kept))
