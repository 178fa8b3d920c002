"""Akasha: fleeing."""

import pytest

from rules.akasha import Charge, Damage, Defend, Flee, Heal, Melee, Move, Place
from tests.akasha.scenes import duel, next_round, states, why
from tests.asking import told


def test_a_flight_counts_own_turns_while_up_and_is_not_rolled_twice():
    fight = duel()
    fight.do("Mira", Move("gate"), [2])
    fight.do("Mira", Move("gate"), [])
    assert told(fight, "flight") == [{"by": "Mira", "rounds": 2}]
    assert why(fight, Flee()) == "flee: already-fleeing"
    fight.gm(Damage("Mira", 30))
    next_round(fight)
    fight.gm(Heal("Mira", 1))
    next_round(fight)
    assert states(fight) == {"fleeing": {"rounds": 1}}
    next_round(fight)
    assert (fight["Mira"].status, fight.turn) == ("fled", "Thug")


def test_leaving_the_zone_ends_a_flight_and_the_gms_placing_starts_none():
    fight = duel(rulings={"flee.fighting": "forbidden"})
    fight.do("Mira", Move("gate"), [2])
    assert why(fight, Defend()) == why(fight, Charge("Thug")) == "flee: busy-fleeing"
    fight.do("Mira", Move("yard"))
    fight.gm(Place("Mira", "gate"), [])
    assert (states(fight), told(fight, "flight-ends")) == ({}, [{"by": "Mira"}])
    assert told(fight, "enters")[-1] == {"by": "Mira", "zone": "gate"}


@pytest.mark.parametrize(("scope", "rounds"), [("attacks", 0), ("off", 3)])
def test_an_attack_locks_out_the_flight_that_a_move_would_start(scope, rounds):
    fight = duel(rulings={"lockout.scope": scope})
    fight.do("Mira", Melee("Thug"), [3])
    fight.do("Mira", Move("gate"), [3])
    assert fight["Mira"].fleeing == rounds
    assert told(fight, "no-flight") == [{"who": "Mira"}] * (not rounds)
