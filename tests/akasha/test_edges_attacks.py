"""Akasha: attacks, counterattacks and contests."""

import pytest

from rules.akasha import (
    Ability,
    Board,
    Charge,
    Damage,
    EndFight,
    Hide,
    Meditate,
    Melee,
    Move,
    Psionics,
    Ram,
    Remove,
    Shoot,
    Sneak,
    SwitchWeapon,
    Throw,
)
from rules.akasha.stock import duel, foe, fudge, hero, start
from tests.asking import offers, told

AMBUSH = Melee("Thug", ambush=True)
PSYCHIC = dict(role="psychic", psi=5, psi_bonus=2)


def blows(fight):
    return [(one["result"], one["damage"], one["piercing"]) for one in fight.attacks]


def injuries(one):
    hurts = (mark.facts for mark in one.marks() if mark.name == "injury")
    return {hurt["part"].name: hurt["grade"].name for hurt in hurts}


def test_an_attack_reports_its_damage_and_changes_no_hit_points():
    fight = duel(Melee("Thug"), 12)
    facts = ("result", "by", "target", "total", "hit", "damage", "critical", "piercing")
    (attack,) = fight.attacks
    assert [attack[fact] for fact in facts] == ["critical", "Mira", "Thug", 12, True, 3, True, 0]
    assert (fight["Thug"].hp, told(fight, "pierces"), told(fight, "vehicle-damage")) == (30, [], [])
    assert blows(duel(Melee("Thug"), 10, 1, damage="d4-3")) == [("hit", 0, 0)]


@pytest.mark.parametrize("margin", [1, 0, -5, -6, -11, -12])
def test_a_clash_hits_above_zero_injures_from_six_and_fumbles_from_twelve(margin):
    fight = duel(Melee("Thug"), 9, *fudge(margin + 6, 6))
    assert told(fight, "opposed") == [dict(by="Mira", target="Thug", total=margin + 6, defence=6)]
    assert fight.attacks[0]["hit"] == (margin > 0)
    assert offers(fight) == [("Mira", "choice")] * (margin <= -6)
    assert told(fight, "fumble") == [{"by": "Mira", "target": "Thug"}] * (margin == -12)
    fight.gm(EndFight())
    assert "extra-actions" not in fight["Thug"].budget()


def test_an_injury_worsens_a_grade_at_a_time_up_to_the_last():
    fight = start(hero("Mira", ap=99), foe("Thug"))
    for _ in range(5):
        fight.do("Mira", Throw("Thug", 0), [1])
        fight.accept("Mira", "hand")
    grades = [one["grade"].name.removesuffix("-injury") for one in told(fight, "injury")]
    assert grades == ["minor", "moderate", "serious", "lasting", "lasting"]
    assert injuries(fight["Mira"]) == {"hand": "lasting-injury"}


def test_a_counterattack_is_free_and_can_itself_be_countered():
    fight = duel(Melee("Thug"), 2)
    fight.accept("Thug", dice=[1])
    fight.accept("Mira", dice=[10, 1, 1])
    assert blows(fight) == [("miss", 0, 0), ("miss", 0, 0), ("hit", 5, 0)]
    assert told(fight, "counter") == [{"by": "Thug"}, {"by": "Mira"}]
    assert (fight["Mira"].ap_left, fight["Thug"].ap_left) == (26, 30)


@pytest.mark.parametrize(
    ("command", "dice"), [(SwitchWeapon(), []), (Meditate(), None), (Move("gate"), [4])]
)
def test_some_stances_rule_out_a_counterattack(command, dice):
    fight = start(
        foe("Thug", "gate" if dice else "yard", meditation_die=4),
        hero("Mira", "gate" if dice else "yard"),
        board=Board(escape=("gate",)),
        rulings={"akasha.flee.fighting": "forbidden"},
    )
    fight.do("Thug", command, dice)
    if fight.turn == "Thug":
        fight.end_turn("Thug")
    fight.do("Mira", Melee("Thug"), [1])
    assert offers(fight) == []


def test_a_counterattack_is_lost_if_the_gm_fells_its_owner():
    fight = duel(Melee("Thug"), 1)
    fight.gm(Damage("Thug", 30))
    assert offers(fight) == []


def test_switching_drops_the_bonus_die_and_meditating_drops_the_roll():
    for command, dice in ((SwitchWeapon(), fudge(1, 0)), (Meditate(), [])):
        fight = start(foe("Thug", opposed_bonus=6, meditation_die=4), hero("Mira"))
        fight.do("Thug", command)
        fight.do("Mira", Melee("Thug"), [7, *dice])
        assert fight.attacks[0]["hit"]
        assert told(fight, "cannot-evade") == [{"who": "Thug"}] * (not dice)


@pytest.mark.parametrize(
    ("zone", "ranged", "offered"),
    [("hall", True, True), ("hall", False, False), ("moon", True, False)],
)
def test_carelessness_invites_the_nearest_enemy_who_is_up(zone, ranged, offered):
    fight = start(
        hero("Mira"),
        hero("Friend"),
        foe("Down", hp=0, max_hp=9),
        *([foe("Far", "roof", ranged=True)] if zone == "hall" else []),
        foe("Thug", zone, ranged=ranged),
        board=Board(links=(("yard", "hall"), ("hall", "roof"))),
    )
    fight.do("Mira", Ability(), [5])
    fight.accept("Mira", "careless")
    assert offers(fight) == [("Thug", "counter")] * offered


@pytest.mark.parametrize("dice", [(10, 4), (7, *fudge(0, 0), 4)])
def test_armour_must_be_strictly_higher_for_a_ricochet_which_rolls_no_damage(dice):
    mira = dict(ranged=True, damage="d6")
    assert blows(duel(Shoot("Thug"), *dice, attack_power=2, **mira)) == [("hit", 4, 0)]
    assert blows(duel(Shoot("Thug"), *dice[:-1], attack_power=1, **mira)) == [("ricochet", 0, 0)]


def test_a_burst_rolls_the_answers_dice_and_keeps_nothing_of_the_ambush():
    fight = duel(Shoot("Thug", ambush=True), 16, 12, 5, ranged=True, hidden=True, damage="d6")
    fight.accept("Mira", "burst", dice=[12, 4])
    fight.accept("Mira", "pierce")
    assert blows(fight) == [("hit", 5, 2), ("hit", 4, 4)]
    assert told(fight, "pierces") == [{"amount": 2}, {"amount": 4}]
    assert [one["choice"].name for one in told(fight, "chooses")] == ["burst", "pierce"]
    assert (fight["Mira"].ap_left, fight["Mira"].hidden) == (23, False)


def test_a_choice_is_dropped_when_the_chooser_is_taken_out():
    fight = duel(Ability(), 20)
    assert fight.offers[0].choices == ("accuracy", "cancel-debuff", "stronger", "other-effect")
    fight.gm(Remove("Mira"))
    assert (offers(fight), fight.turn) == ([], "Thug")


@pytest.mark.parametrize(("face", "piercing"), [(18, 2), (16, 2), (15, 0), (6, 0)])
def test_an_ambush_pierces_with_half_the_attack_power(face, piercing):
    assert blows(duel(AMBUSH, face, 10, hidden=True)) == [("hit", 3, piercing)]


def test_no_more_pierces_than_is_dealt_and_a_miss_deals_nothing():
    assert blows(duel(AMBUSH, 16, 10, hidden=True, attack_power=20)) == [("hit", 3, 3)]
    assert blows(duel(AMBUSH, 19, 3, choose="critical", hidden=True)) == [("miss", 0, 0)]


@pytest.mark.parametrize("gain", ["critical", "confusion", "grave-injury"])
def test_a_stunning_ambush_gains_only_what_was_chosen(gain):
    fight = duel(AMBUSH, 19, 10, hidden=True)
    fight.accept("Mira", gain, dice=[3])  # the attack still rolls its own step's 10
    if fight.offers:
        fight.accept("Mira", "leg")
    assert blows(fight) == [("critical" if gain == "critical" else "hit", 3, 2)]
    assert fight["Thug"].has("confused") == (gain == "confusion")
    assert told(fight, "confuses") == [{"target": "Thug"}] * (gain == "confusion")
    assert injuries(fight["Thug"]) == ({"leg": "serious-injury"} if gain == "grave-injury" else {})


@pytest.mark.parametrize("command", [Damage("Mira", 30), Remove("Thug")])
def test_a_noticed_ambush_is_lost_if_either_side_is_out_after_the_pause(command):
    fight = duel(AMBUSH, 5, 10, hidden=True)
    fight.gm(command)
    if fight.offers:
        fight.decline("Thug")
    assert (blows(fight), told(fight, "attack-lost")) == ([], [{"by": "Mira", "target": "Thug"}])


@pytest.mark.parametrize(
    ("dice", "hit", "countered"),
    [
        ((8, 8), True, False),
        ((8, 7, *fudge(1, 0)), True, False),
        ((6, 6, *fudge(0, 0)), False, False),
        ((3, 3), False, False),
        ((2, 3), False, True),
    ],
)
def test_a_charge_always_arrives_and_starts_no_flight(dice, hit, countered):
    fight = start(hero("Mira"), foe("Thug", "gate"), board=Board(escape=("gate",)))
    fight.do("Mira", Charge("Thug"), dice)
    assert (fight["Mira"].zone, fight["Mira"].fleeing, fight.attacks[0]["hit"]) == ("gate", 0, hit)
    assert offers(fight) == [("Thug", "counter")] * countered


@pytest.mark.parametrize(
    ("waits", "face", "blow"),
    [(True, 10, ("hit", 5, 2)), (True, 3, ("miss", 0, 0)), (False, 10, ("hit", 3, 0))],
)
def test_a_ram_adds_its_turns_only_to_a_hit_on_a_later_turn(waits, face, blow):
    fight = start(hero("Mira", driving=True), foe("Thug", "roof"))
    fight.do("Mira", Ram("hall"))
    for name in fight.order:
        fight.end_turn(name)
    fight.do("Mira", Ram("roof"))
    for name in fight.order * waits:
        fight.end_turn(name)
    fight.do("Mira", Melee("Thug"), [face])
    assert (blows(fight), fight["Mira"].ramming) == ([blow], 0)
    assert told(fight, "vehicle-damage") == [{"by": "Mira", "amount": 2}] * bool(blow[2])


def test_even_a_miss_breaks_a_ram_and_a_counterattack_gains_nothing_from_one():
    for command, face, expected in (
        (Melee("Mira"), 3, ("miss", 0, 0)),
        (Ability(), 1, ("hit", 3, 0)),
    ):
        fight = start(hero("Mira", "hall", driving=True), foe("Thug"))
        fight.do("Mira", Ram("yard"))
        fight.end_turn("Mira")
        fight.do("Thug", command, [face])
        if fight.offers:
            fight.accept("Thug", "careless")
            fight.accept("Mira", dice=[10])
        assert (blows(fight), fight["Mira"].ramming) == ([expected], 0)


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
    assert list(fight["Mira"].marks()) == []
    fight.undo()
    fight.gm(EndFight())
    assert list(fight["Mira"].marks()) == []


@pytest.mark.parametrize(("range", "contests"), [("far", 1), ("middle", 2), ("near", 3)])
@pytest.mark.parametrize(("face", "result"), [(9, "failure"), (10, "success")])
def test_a_sneak_sets_agility_against_knowledge_and_moves_either_way(range, contests, face, result):
    fight = start(hero("Mira", agility=3), foe("Thug", knowledge=2))
    fight.gm(Hide("Mira"))
    fight.do("Mira", Sneak("Thug", range, "hall"), [face, 10] * 3)
    roll = dict(by="Mira", target="Thug", total=face + 3, defence=12)
    assert told(fight, "sneak-roll") == [roll] * contests
    assert told(fight, "sneak") == [{"result": result, "by": "Mira"}]
    assert (fight["Mira"].zone, fight["Mira"].hidden) == ("hall", result == "success")
    fight.gm(Hide("Mira", hidden=False))
    assert [one["result"] for one in told(fight, "hide")] == ["hidden", "seen"]
    assert list(fight["Mira"].marks()) == []
