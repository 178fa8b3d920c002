"""Akasha's rules, wired into the shared engine."""

from rules.akasha import (
    ability,
    ap,
    charge,
    defend,
    flee,
    meditate,
    melee,
    move,
    psionics,
    ram,
    resist,
    ritual,
    shoot,
    sneak,
    spell,
    zones,
)  # fmt: skip
from rules.akasha.combatant import Combatant, Effect, Fight
from rules.core import effects, encounter, gm, health, turns
from rules.core.game import Game
from rules.core.rule import Rule

SEQUENCE = Rule("akasha.sequence")
GM = Rule("akasha.gm", 0)
SEQUENCE(turns.Begin)
GM(gm.Damage)


class Akasha(Game[Combatant]):
    system = "akasha"
    combatant = Combatant
    effect = Effect
    board = zones.Board
    commands = (
        melee.Melee, shoot.Shoot, move.Move, shoot.Throw, shoot.Reload, ability.Ability, move.Use,
        charge.Charge, ram.Ram, spell.Spell, spell.Cast, psionics.Psionics, ritual.Ritual,
        defend.Defend, defend.SwitchWeapon, flee.Flee, sneak.Sneak, meditate.Meditate,
        ap.CatchBreath, ap.Free, *gm.COMMON_COMMANDS,
        move.Place, resist.SpecialAttack, shoot.Repair, sneak.Hide, ap.Rest,
    )  # fmt: skip

    def start_round(self, fight: Fight) -> None:
        for one in fight:
            if one.switched:
                fight.change(one.name, switched=False)

    def start_turn(self, fight: Fight, name: str) -> None:
        fight.change(name, defending=False, meditating=False)
        effects.start_turn(fight, SEQUENCE, name)
        ap.start_turn(fight, name)
        flee.count_down(fight, name)
        ability.start_turn(fight, name)

    def end_turn(self, fight: Fight, name: str) -> None:
        fight.change(name, headache=False)
        spell.lapse(fight, name)
        ram.end_turn(fight, name)
        resist.wear_off(fight, name)
        effects.end(fight, SEQUENCE, effects.due_with(name))

    def hp_changed(self, fight: Fight, name: str, damage: int) -> None:
        health.set_status(fight, GM, name, "up" if fight[name].hp > 0 else "dying")

    def end_fight(self, fight: Fight, name: str) -> None:
        fight.change(
            name, defending=False, meditating=False, switched=False, winded=False, headache=False,
            ramming=0, rammed=False, fleeing=0, extra_actions=0, preparing=None,
            spells_lost=frozenset(),
        )  # fmt: skip


class Encounter(encounter.Encounter[Combatant]):
    """An Akasha fight."""

    game = Akasha()
