"""Akasha: what every attacking action shares."""

from rules.akasha import Melee, Place, stock
from tests.akasha.scenes import blows, duel
from tests.asking import told


def test_an_attack_reports_its_damage_and_changes_no_hit_points():
    fight = stock.duel(Melee("Thug"), 12)
    facts = ("result", "by", "target", "total", "hit", "damage", "critical", "piercing")
    (attack,) = fight.attacks
    assert [attack[fact] for fact in facts] == ["critical", "Mira", "Thug", 12, True, 3, True, 0]
    assert (fight["Thug"].hp, told(fight, "pierces"), told(fight, "vehicle-damage")) == (30, [], [])
    assert blows(stock.duel(Melee("Thug"), 10, 1, damage="d4-3")) == [("hit", 0, 0)]


def test_an_attack_is_lost_if_the_gm_takes_its_target_out_of_reach():
    fight = duel(hidden=True)
    fight.do("Mira", Melee("Thug", ambush=True), [1, 10])
    fight.gm(Place("Thug", "roof"))
    assert (fight.attacks, len(told(fight, "attack-lost"))) == ([], 1)
