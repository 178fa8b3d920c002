"""4e's rules, wired into the shared engine."""

from collections.abc import Iterator
from dataclasses import replace

from rules.core import encounter, gm, health, turns
from rules.core.modifiers import Modifier
from rules.core.rule import Rule
from rules.core.state import Offer
from rules.d20 import attack as d20
from rules.d20.game import GridGame, Moment
from rules.d20.triggers import Call
from rules.d20.walking import Place
from rules.dnd4e.attack import attack, combat_advantage, flanking, sneak_attack, swing
from rules.dnd4e.combatant import Combatant, Effect, Fight, regain
from rules.dnd4e.conditions import grab, prone
from rules.dnd4e.health import dying, rest, second_wind
from rules.dnd4e.movement import charge, opportunity, walking
from rules.dnd4e.turn import (
    action_point,
    actions,
    delay,
    immediate,
    initiative,
    phases,
    ready,
    surprise,
    sustain,
)

SEQUENCE = Rule("dnd4e.sequence")
SEQUENCE(turns.advance)
GM = Rule("dnd4e.gm")
GM(gm.Apply)


class Dnd4e(GridGame[Combatant]):
    system = "dnd4e"
    combatant = Combatant
    effect = Effect
    commands = (
        attack.Attack, walking.Move, walking.Shift, charge.Charge, actions.Minor, ready.Ready,
        delay.Delay, second_wind.SecondWind, action_point.ActionPoint, sustain.Sustain,
        prone.Stand, grab.Escape, grab.Release, actions.Free, rest.SpendSurge,
        initiative.RollInitiative, *gm.COMMON_COMMANDS, Place, Call,
        rest.ShortRest, rest.ExtendedRest, rest.PassTime,
    )  # fmt: skip
    to_hit = (
        d20.own_bonus,
        d20.conditions,
        flanking.flank,
        combat_advantage.from_conditions,
        prone.prone_target,
    )
    to_damage = (attack.power_damage, sneak_attack.extra_damage)
    to_initiative = (initiative.own_bonus,)

    def stack(self, modifiers: list[Modifier]) -> list[Modifier]:
        return swing.stack(modifiers)

    def start_fight(self, fight: Fight) -> None:
        surprise.settle(fight)

    def start_round(self, fight: Fight) -> None:
        surprise.wear_off(fight)

    def passes_over(self, fight: Fight, name: str) -> bool:
        delay.lose_turn(fight, name)
        return fight[name].gone or surprise.sits_out(fight, name) or ready.skips(fight, name)

    def start_turn(self, fight: Fight, name: str) -> None:
        phases.start(fight, name)

    def end_turn(self, fight: Fight, name: str) -> None:
        delay.end_turn(fight, name)
        fight.ask(delay.offers)

    def cut_ins(self, fight: Fight, moment: Moment) -> Iterator[Offer]:
        for offers in (opportunity.offers, ready.offers, immediate.interrupts, immediate.reactions):
            yield from offers(fight, moment)

    def can_flank(self, fight: Fight, flanker: Combatant, target: Combatant) -> bool:
        return flanking.can_flank(fight, flanker, target)

    def hp_changed(self, fight: Fight, name: str) -> None:
        health.set_status(fight, dying.DYING, name, dying.status_of(fight[name]))

    def review(self, fight: Fight, name: str) -> None:
        grab.loosen(fight, name)

    def moved(self, fight: Fight, name: str) -> None:
        grab.part(fight, name)

    def end_fight(self, fight: Fight, name: str) -> None:
        regain(fight, name, "immediate", "opportunity", "sneak-attack", "action-point")
        me = replace(fight[name], actions=(), extra_action=False, readied=None, rested=False)
        me = replace(me, delaying=False, delayed=False, skips_turn=False)
        fight.put(replace(me, surprised=False, stealth=None))
        action_point.count_encounter(fight, name)


class Encounter(encounter.Encounter[Combatant]):
    """A 4e fight."""

    game = Dnd4e()
