"""Akasha: one action's consequences meeting another's."""

import pytest

from rules.akasha import (
    Ability,
    Cast,
    CatchBreath,
    Charge,
    Damage,
    Defend,
    Hide,
    Melee,
    Place,
    Psionics,
    Ram,
    Remove,
    SpecialAttack,
    Spell,
    Throw,
)
from rules.akasha.stock import foe, hero, start
from tests.akasha.scenes import duel, marks, why
from tests.asking import offers, told


def test_a_noticed_charge_is_countered_in_melee():
    fight = duel(thug="hall", hidden=True)
    fight.do("Mira", Charge("Thug", ambush=True), [1, 3, 3])
    assert (fight["Mira"].zone, offers(fight), fight.attacks) == ("hall", [("Thug", "counter")], [])


def test_of_the_nearest_enemies_one_who_can_counter_does():
    fight = start(hero("Mira"), foe("Brute", "hall"), foe("Gunner", "hall", ranged=True))
    fight.do("Mira", Ability(), [1])
    fight.accept("Mira", "careless")
    assert offers(fight) == [("Gunner", "counter")]


def test_a_repeated_ambush_costs_double():
    fight = duel(hidden=True, ap=30)
    for _ in range(2):
        fight.do("Mira", Melee("Thug", ambush=True), [13, 3])
        fight.gm(Hide("Mira"))
    assert [paid["amount"] for paid in told(fight, "pays")] == [4, 2, 8, 4]


def test_a_slow_spell_outlasts_a_turn_spent_winded_and_then_lapses_aloud():
    fight = duel(role="caster", mana=20, ap=12)
    fight.do("Mira", Ability(), [13])
    fight.accept("Mira", "winded")
    fight.do("Mira", Spell("storm", 11), [4])
    for _ in range(2):
        fight.end_turn("Thug")
    assert (why(fight, Cast()), told(fight, "spell-lapses")) == (None, [])
    fight.end_turn("Mira")
    assert told(fight, "spell-lapses") == [{"who": "Mira", "spell": "storm"}]


def ramming():
    fight = duel(thug="hall", driving=True, hidden=True)
    fight.do("Mira", Ram("hall"))
    fight.end_turn("Mira")
    fight.end_turn("Thug")
    return fight


def test_a_special_attack_breaks_a_ram():
    fight = ramming()
    fight.gm(SpecialAttack("Mira", "dazzled", 1))
    assert "ramming" not in marks(fight)


@pytest.mark.parametrize("countered", [True, False])
def test_a_counter_before_the_blow_breaks_a_ram(countered):
    fight = ramming()
    fight.do("Mira", Melee("Thug", ambush=True), [1, 10])
    fight.accept("Thug", dice=[3]) if countered else fight.decline("Thug")
    assert fight.attacks[-1]["piercing"] == (0 if countered else 1)
    assert (len(told(fight, "ram-ends")), fight["Mira"].ramming) == (countered, 0)


def test_an_attack_is_lost_if_the_gm_takes_its_target_out_of_reach():
    fight = duel(hidden=True)
    fight.do("Mira", Melee("Thug", ambush=True), [1, 10])
    fight.gm(Place("Thug", "roof"))
    assert (fight.attacks, len(told(fight, "attack-lost"))) == ([], 1)


def test_a_hit_does_not_land_on_someone_who_has_left():
    fight = duel(role="psychic", psi=5)
    fight.do("Mira", Psionics("Thug", 1), [19, 5])
    fight.gm(Remove("Thug"))
    fight.accept("Mira", "injure")
    assert (fight.attacks, offers(fight), len(told(fight, "attack-lost"))) == ([], [], 1)


def test_the_dying_neither_resist_nor_catch_their_breath():
    fight = duel()
    fight.do("Mira", Ability(), [13])
    fight.accept("Mira", "winded")
    fight.end_turn("Mira")
    fight.gm(Damage("Mira", 30))
    fight.gm(SpecialAttack("Mira", "dazzled", 1))
    fight.end_turn("Thug")
    assert (fight.turn, told(fight, "offer")[1:]) == ("Mira", [])


def test_a_gun_s_range_does_not_limit_a_throw():
    assert why(duel(thug="roof", ranged=True, range=1, strength=4), Throw("Thug", 1)) is None


def test_an_extra_action_leaves_no_whole_turn_for_catching_breath():
    fight = duel(rulings={"melee.fumble": "natural"})
    fight.do("Mira", Melee("Thug"), [1])
    fight.decline("Thug")
    fight.end_turn("Mira")
    fight.do("Thug", Defend())
    assert why(fight, CatchBreath(), "Thug") == "ap: needs-whole-turn"
