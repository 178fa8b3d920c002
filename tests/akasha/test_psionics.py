"""Akasha: psionics."""

from rules.akasha import EndFight, Psionics
from rules.akasha.stock import duel
from tests.akasha.scenes import blows, injuries
from tests.asking import told

PSYCHIC = dict(role="psychic", psi=5, psi_bonus=2)


def test_precise_psionics_deal_their_own_damage_and_a_critical_or_an_injury():
    power = Psionics("Thug", 3, trait=1)
    assert blows(duel(power, 19, 4, choose="critical", **PSYCHIC)) == [("critical", 7, 0)]
    fight = duel(power, 19, 4, choose="injure", **PSYCHIC)
    fight.accept("Mira", "face")
    assert (blows(fight), injuries(fight["Thug"])) == ([("hit", 7, 0)], {"face": "minor-injury"})


def test_a_rebound_takes_no_more_psi_than_is_left():
    fight = duel(Psionics("Thug", 3), 5, choose="rebound", **PSYCHIC)
    assert [(one["amount"], one["left"]) for one in told(fight, "spends-psi")] == [(3, 2), (2, 0)]


def test_a_headache_ends_with_the_turn_or_the_fight():
    fight = duel(Psionics("Thug", 1), 5, choose="headache", **PSYCHIC)
    assert fight.why_not("Mira", Psionics("Thug", 1)).reason == "headache"
    fight.end_turn("Mira")
    assert list(fight["Mira"].states()) == []
    fight.undo()
    fight.gm(EndFight())
    assert list(fight["Mira"].states()) == []
