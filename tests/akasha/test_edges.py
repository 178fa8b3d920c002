"""Akasha: paying for actions, and what lasts from turn to turn."""

import pytest

from rules.akasha import (
    Ability,
    Cast,
    CatchBreath,
    Charge,
    Damage,
    Defend,
    EndFight,
    Flee,
    Free,
    Heal,
    Hide,
    Meditate,
    Melee,
    Move,
    Place,
    Psionics,
    Ram,
    Reload,
    Remove,
    Repair,
    Rest,
    Ritual,
    Shoot,
    Sneak,
    SpecialAttack,
    Spell,
    SwitchWeapon,
    Throw,
    Use,
)
from rules.akasha.stock import fudge
from tests.akasha.scenes import duel, marks, why
from tests.asking import told

CASTER = dict(role="caster", mana=20)


def next_round(fight):
    fight.end_turn("Mira")
    fight.end_turn("Thug")


@pytest.mark.parametrize(
    ("mira", "thug", "command", "expected"),
    [
        (dict(ap=3), "yard", Melee("Thug"), "ap: no-ap"),
        (dict(ap=4), "yard", Melee("Thug"), None),
        (dict(ap=5, hidden=True), "yard", Melee("Thug", ambush=True), "ap: no-ap"),
        (dict(ap=6, hidden=True), "yard", Melee("Thug", ambush=True), None),
        (dict(hp=0, max_hp=9), "yard", Use(), "sequence: cannot-act"),
        (dict(hp=0, max_hp=9), "yard", CatchBreath(), "sequence: cannot-act"),
        (dict(hp=0, max_hp=9), "yard", Cast(), "sequence: cannot-act"),
        (dict(hp=1), "yard", Use(), None),
        ({}, "yard", Melee("Mira"), "melee: self-target"),
        ({}, "hall", Melee("Thug"), "melee: out-of-reach"),
        ({}, "yard", Melee("Thug", ambush=True), "ambush: not-hidden"),
        ({}, "yard", Charge("Thug"), "charge: too-close"),
        ({}, "moon", Charge("Thug"), "charge: out-of-reach"),
        ({}, "hall", Charge("Mira"), "charge: self-target"),
        ({}, "yard", Shoot("Thug"), "shoot: no-ranged-weapon"),
        (dict(ranged=True), "yard", Shoot("Mira"), "shoot: self-target"),
        (dict(ranged=True), "roof", Shoot("Thug"), None),
        (dict(ranged=True), "moon", Shoot("Thug"), "shoot: out-of-reach"),
        (dict(ranged=True, range=1), "roof", Shoot("Thug"), "shoot: out-of-reach"),
        (dict(ranged=True, range=2), "roof", Shoot("Thug"), None),
        (dict(strength=3), "yard", Throw("Thug", 4), "throw: too-heavy"),
        (dict(strength=4), "moon", Throw("Thug", 4), "throw: out-of-reach"),
        ({}, "yard", Reload(), "reload: loaded"),
        ({}, "yard", Move("roof"), "move: no-link"),
        ({}, "yard", Move("yard"), None),
        ({}, "yard", Ram("hall"), "ram: not-driving"),
        (dict(driving=True), "yard", Ram("yard"), "ram: no-link"),
        (dict(driving=True), "yard", Ram("roof"), "move: no-link"),
        (dict(driving=True, ap=8), "yard", Ram("hall"), "ap: no-ap"),
        ({}, "yard", Flee(), "flee: no-escape-zone"),
        ({}, "yard", Meditate(), "meditate: no-meditation-die"),
        ({}, "yard", Sneak("Thug", "far"), "sneak: not-hidden"),
        (dict(hidden=True), "yard", Sneak("Mira", "far"), "sneak: self-target"),
        (dict(hidden=True), "yard", Sneak("Thug", "far", "roof"), "move: no-link"),
        ({}, "yard", Spell("bolt", 0), "spell: wrong-role"),
        (CASTER, "yard", Spell("bolt", 20), None),
        (CASTER, "yard", Spell("bolt", 21), "spell: no-mana"),
        (CASTER, "yard", Cast(), "spell.preparation: not-preparing"),
        (CASTER, "yard", Ritual(1), "ritual: wrong-role"),
        (CASTER, "yard", Psionics("Thug", 0), "psionics: wrong-role"),
        (dict(role="psychic", psi=2), "yard", Psionics("Thug", 2), None),
        (dict(role="psychic", psi=2), "yard", Psionics("Thug", 3), "psionics: no-psi"),
        (dict(role="psychic"), "yard", Psionics("Mira", 0), "psionics: self-target"),
    ],
)
def test_a_command_is_refused_under_the_rule_that_forbids_it(mira, thug, command, expected):
    assert why(duel(thug, **mira), command) == expected


def test_the_gone_are_no_targets_and_the_gm_has_guards_too():
    fight = duel(hidden=True)
    fight.gm(Remove("Thug"))
    assert why(fight, Melee("Thug")) == "melee: out"
    assert why(fight, Sneak("Thug", "far")) == "sneak: out"
    assert why(fight, Repair("Mira"), None) == "shoot: not-jammed"
    fight.gm(EndFight())
    assert why(fight, SpecialAttack("Mira", "poison", 1), None) == "sequence: no-fight"


def test_only_repeats_of_the_same_action_in_the_same_turn_cost_more():
    fight = duel(ap=40)
    for command in (Melee("Thug"), Use(), Use("rope"), Move("yard"), Move("yard"), Melee("Thug")):
        fight.do("Mira", command, [3])
    assert fight["Mira"].budget() == {"ap": 12}
    next_round(fight)
    fight.do("Mira", Melee("Thug"), [3])
    paid = [(one.rule, one["amount"], one["left"]) for one in fight.events if one.type == "pays"]
    assert [amount for _, amount, _ in paid] == [4, 2, 2, 6, 6, 8, 4]
    assert paid[-2:] == [("akasha.repeat", 8, 12), ("akasha.ap", 4, 36)]
    assert told(fight, "refills") == [{"who": "Mira", "amount": 40}]
    assert told(fight, "uses") == [{"by": "Mira"}]
    assert told(fight, "uses-named") == [{"by": "Mira", "text": "rope"}]


@pytest.mark.parametrize(
    "special", [Defend(), Flee(), SwitchWeapon(), Sneak("Thug", "far"), Meditate()]
)
@pytest.mark.parametrize(("scope", "first"), [("attacks", Throw("Thug", 0)), ("any", Use())])
def test_the_lockout_closes_each_special_action_for_one_turn(special, scope, first):
    fight = duel(rulings={"lockout.scope": scope}, zone="gate", meditation_die=4)
    fight.do("Mira", first, [3])
    fight.gm(Hide("Mira"))
    assert why(fight, special) == "lockout: locked-out"
    next_round(fight)
    fight.do("Mira", Defend())
    assert why(fight, special) is None


def test_with_no_ap_even_an_ambush_is_free():
    fight = duel(rulings={"ap.recovery": "off"}, ap=0, hidden=True)
    fight.do("Mira", Melee("Thug", ambush=True), [6, 3])
    assert (told(fight, "pays"), fight["Mira"].budget()) == ([], {"ap": 0})


def test_catching_breath_takes_a_whole_turn_and_the_gms_rest_takes_none():
    fight = duel(rulings={"ap.recovery": "rest"})
    fight.do("Mira", Defend())
    assert why(fight, CatchBreath()) == "ap: needs-whole-turn"
    next_round(fight)
    fight.do("Mira", Free("Phew"))
    assert fight["Mira"].ap_left == 22
    fight.do("Mira", CatchBreath())
    fight.do("Thug", Use())
    fight.gm(Rest())
    assert (fight["Mira"].ap_left, fight["Thug"].ap_left, told(fight, "rests")) == (30, 30, [{}])
    assert told(fight, "narrative") == [{"by": "Mira", "text": "Phew"}]
    assert told(fight, "catches-breath") == [{"by": "Mira"}]


def test_an_extra_action_is_free_is_no_repeat_and_is_not_wasted_on_a_free_action():
    fight = duel(thug="gate", zone="gate")
    fight.do("Mira", Melee("Thug"), [7, *fudge(-6, 6)])
    fight.accept("Mira", "arm")
    fight.end_turn("Mira")
    fight.do("Thug", Flee(), [4])
    assert fight["Thug"].budget() == {"ap": 30, "extra-actions": 1}
    for _ in range(2):
        fight.do("Thug", Melee("Mira"), [3])
    assert fight["Thug"].budget() == {"ap": 26}
    assert told(fight, "uses-extra-action") == [{"by": "Thug"}]


def test_being_winded_costs_exactly_the_next_turn():
    fight = duel()
    fight.do("Mira", Ability(), [13])
    fight.accept("Mira", "winded")
    assert marks(fight) == {"winded": {}}
    next_round(fight)
    assert (fight.round, fight.turn, marks(fight)) == (2, "Thug", {})


@pytest.mark.parametrize(("rounding", "armour"), [("down", 4), ("up", 5)])
def test_defending_lasts_until_the_next_turn(rounding, armour):
    fight = duel(rulings={"rounding": rounding}, armour=3)
    fight.do("Mira", Defend())
    fight.end_turn("Mira")
    assert told(fight, "defends") == [{"by": "Mira", "amount": armour}]
    assert marks(fight) == {"defending": {}}
    fight.end_turn("Thug")
    assert marks(fight) == {}


def test_a_jam_lasts_until_repaired_and_reloading_ends_the_turn():
    fight = duel(rulings={"reload.required": "yes"}, ranged=True)
    fight.do("Mira", Shoot("Thug"), [2])
    next_round(fight)
    assert (set(marks(fight)), why(fight, Shoot("Thug"))) == (
        {"jammed", "unloaded"},
        "shoot: jammed",
    )
    fight.gm(Repair("Mira"))
    assert why(fight, Shoot("Thug")) == "reload: unloaded"
    fight.do("Mira", Reload())
    assert (fight.turn, marks(fight)) == ("Thug", {})
    assert told(fight, "jam") == told(fight, "repaired") == [{"who": "Mira"}]
    assert told(fight, "reloads") == [{"by": "Mira"}]


def test_a_new_weapon_is_loaded_and_keeps_the_numbers_left_out():
    fight = duel(rulings={"reload.required": "yes"}, ranged=True)
    fight.do("Mira", Shoot("Thug"), [2])
    next_round(fight)
    fight.do("Mira", SwitchWeapon(damage="9"))
    mira = fight["Mira"]
    assert (mira.damage, mira.attack_power, mira.ranged) == ("9", 5, False)
    assert (marks(fight), told(fight, "switches")) == ({"switched": {}}, [{"by": "Mira"}])
    fight.end_turn("Thug")
    assert marks(fight) == {}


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
    assert marks(fight) == {"fleeing": {"rounds": 1}}
    next_round(fight)
    assert (fight["Mira"].status, fight.turn) == ("fled", "Thug")


def test_leaving_the_zone_ends_a_flight_and_the_gms_placing_starts_none():
    fight = duel(rulings={"flee.fighting": "forbidden"})
    fight.do("Mira", Move("gate"), [2])
    assert why(fight, Defend()) == why(fight, Charge("Thug")) == "flee: busy-fleeing"
    fight.do("Mira", Move("yard"))
    fight.gm(Place("Mira", "gate"), [])
    assert (marks(fight), told(fight, "flight-ends")) == ({}, [{"by": "Mira"}])
    assert told(fight, "enters")[-1] == {"by": "Mira", "zone": "gate"}


@pytest.mark.parametrize(("scope", "rounds"), [("attacks", 0), ("off", 3)])
def test_an_attack_locks_out_the_flight_that_a_move_would_start(scope, rounds):
    fight = duel(rulings={"lockout.scope": scope})
    fight.do("Mira", Melee("Thug"), [3])
    fight.do("Mira", Move("gate"), [3])
    assert fight["Mira"].fleeing == rounds
    assert told(fight, "no-flight") == [{"who": "Mira"}] * (not rounds)


def test_a_ram_moves_once_a_turn_and_ends_in_an_idle_one():
    fight = duel(driving=True)
    fight.do("Mira", Ram("hall"))
    assert why(fight, Ram("roof")) == "ram: one-step"
    next_round(fight)
    assert marks(fight) == {"ramming": {"turns": 1}}
    next_round(fight)
    assert (marks(fight), told(fight, "ram-ends")) == ({}, [{"who": "Mira"}])
