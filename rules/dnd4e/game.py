"""4e's rules, wired into the shared engine."""

from collections.abc import Iterator

from rules.core import encounter, gm, health, turns
from rules.core.rule import Rule
from rules.core.state import Offer
from rules.d20.triggers import Call, GridGame, Moment
from rules.d20.walking import Place
from rules.dnd4e import (
    action_point,
    actions,
    attack,
    charge,
    delay,
    dying,
    flanking,
    grab,
    immediate,
    initiative,
    movement,
    opportunity,
    ready,
    rest,
    second_wind,
    surprise,
    sustain,
    turn,
)  # fmt: skip
from rules.dnd4e.combatant import Combatant, Effect, Fight, regain

Rule("dnd4e.sequence")(turns.advance)
Rule("dnd4e.gm")(gm.Apply)


class Dnd4e(GridGame[Combatant]):
    system = "dnd4e"
    combatant = Combatant
    effect = Effect
    commands = (
        attack.Attack, movement.Move, movement.Shift, charge.Charge, actions.Minor, ready.Ready,
        delay.Delay, second_wind.SecondWind, action_point.ActionPoint, sustain.Sustain,
        movement.Stand, grab.Escape, grab.Release, actions.Free, rest.SpendSurge,
        initiative.RollInitiative, *gm.COMMON_COMMANDS, Place, Call,
        rest.ShortRest, rest.ExtendedRest, rest.PassTime,
    )  # fmt: skip

    def start_fight(self, fight: Fight) -> None:
        surprise.settle(fight)

    def start_round(self, fight: Fight) -> None:
        surprise.wear_off(fight)

    def passes_over(self, fight: Fight, name: str) -> bool:
        delay.lose_turn(fight, name)
        return fight[name].gone or surprise.sits_out(fight, name) or ready.skips(fight, name)

    def start_turn(self, fight: Fight, name: str) -> None:
        turn.start(fight, name)

    def end_turn(self, fight: Fight, name: str) -> None:
        delay.end_turn(fight, name)
        fight.ask(delay.offers)

    def cut_ins(self, fight: Fight, moment: Moment) -> Iterator[Offer]:
        for offers in (opportunity.offers, ready.offers, immediate.offers):
            yield from offers(fight, moment)

    def can_flank(self, fight: Fight, flanker: Combatant, target: Combatant) -> bool:
        return flanking.can_flank(fight, flanker, target)

    def hp_changed(self, fight: Fight, name: str, damage: int) -> None:
        health.set_status(fight, dying.DYING, name, dying.status_of(fight[name]))

    def review(self, fight: Fight, name: str) -> None:
        grab.loosen(fight, name)

    def moved(self, fight: Fight, name: str) -> None:
        grab.part(fight, name)

    def end_fight(self, fight: Fight, name: str) -> None:
        regain(fight, name, "immediate", "opportunity", "sneak-attack", "action-point")
        fight.change(
            name, actions=(), extra_action=False, delaying=False, delayed=False, readied=None,
            skips_turn=False, guarded=False, surprised=False, stealth=None, rested=False,
        )  # fmt: skip
        action_point.count_encounter(fight, name)


class Encounter(encounter.Encounter[Combatant]):
    """A 4e fight."""

    game = Dnd4e()
