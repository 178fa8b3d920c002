"""Asking a fight what is allowed."""

from rules.dnd4e import Encounter, Power, RollInitiative
from rules.dnd4e.stock import hero
from tests.dnd4e.scenes import afflict, duel


def test_the_list_of_commands_closes_those_that_no_arguments_could_save():
    fight = duel(orc=(5, 0))
    afflict(fight, "Ana", "immobilized")
    closed = {name for name, refused in fight.commands("Ana").items() if refused}
    assert closed >= {"move", "shift", "charge", "escape", "attack", "stand", "sustain"}
    assert not duel(orc=(5, 0), powers=(Power("bow", "ranged", range=5),)).commands("Ana")["attack"]


def test_asking_why_not_ends_even_if_a_tie_must_be_rolled_off():
    assert Encounter(hero("A", (0, 0)), hero("B", (9, 9))).why_not(None, RollInitiative()) is None
