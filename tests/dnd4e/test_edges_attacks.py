"""4e: attack rolls, powers and combat advantage."""

import pytest

from rules.core.errors import Unreadable
from rules.dnd4e import ActionPoint, Attack, Board, Power
from rules.dnd4e.stock import hero, monster, start
from tests.asking import told
from tests.dnd4e.scenes import afflict, duel, why


@pytest.mark.parametrize(
    ("face", "bonus", "result", "damage"),
    [
        (1, 9, "natural-miss", 0),
        (1, 8, "miss", 0),
        (9, 0, "miss", 0),
        (10, 0, "hit", 4),
        (20, -10, "critical", 9),
        (20, -11, "natural-hit", 4),
    ],
)
def test_an_attack_at_the_edges_of_the_defence(face, bonus, result, damage):
    fight = duel(damage="d8+1")
    fight.do("Ana", Attack("Orc", bonus=bonus), [face, 3])
    (attack,) = told(fight, "attack")
    assert attack.pop("against").name == "ac"
    assert attack == dict(
        result=result, by="Ana", target="Orc", face=face, bonus=5 + bonus, total=face + 5 + bonus,
        defence=15, hit=damage > 0, damage=damage,
    )  # fmt: skip
    assert fight["Orc"].hp == 30 - damage


def test_damage_is_never_negative():
    fight = duel(damage="d4-3")
    fight.do("Ana", Attack("Orc"), [15, 1])
    assert fight["Orc"].hp == 30


@pytest.mark.parametrize(("defence", "expected"), [("will", 0), ("reflex", 15)])
def test_a_power_brings_its_own_numbers_and_a_missing_defence_is_the_ac(defence, expected):
    hex = Power("hex", attack=0, damage="7", defence=defence)
    fight = start(hero("Ana", (0, 0), powers=(hex,)), monster("Orc", (1, 0), will=0))
    fight.do("Ana", Attack("Orc", "hex"), [16])
    assert told(fight, "power") == [{"by": "Ana", "power": "hex"}]
    assert [fight.attacks[0][key] for key in ("total", "defence", "damage")] == [16, expected, 7]


def test_powers_need_known_and_distinct_names_and_no_more_targets_than_attacks():
    with pytest.raises(Unreadable, match="power: none-known"):
        duel().do("Ana", Attack("Orc", "hex"))
    with pytest.raises(Unreadable, match=r"others: too-many \(limit=0"):
        duel().do("Ana", Attack("Orc", others=("Orc",)))
    with pytest.raises(Unreadable, match=r"powers: name-taken \(value='b'"):
        duel(powers=(Power("a"), Power("b"), Power("b")))


def test_later_attacks_go_to_the_others_and_are_lost_on_the_dead():
    ana = hero("Ana", (0, 0), powers=(Power("flurry", attacks=3),))
    fight = start(ana, monster("Orc", (1, 0), hp=5), monster("Imp", (0, 1)), monster("Far", (5, 5)))
    assert why(fight, Attack("Orc", "flurry", ("Far",))) == "attack: out-of-reach"
    fight.do("Ana", Attack("Orc", "flurry", ("Imp",)), [15, 15])
    assert [attack["target"] for attack in fight.attacks] == ["Orc", "Imp"]
    assert told(fight, "attack-lost") == [{"by": "Ana", "target": "Orc"}]


def test_an_area_stops_at_its_edge_and_at_walls_and_a_critical_rolls_no_damage():
    blast = Power("blast", "area", range=5, burst=2, damage="d6")
    foes = {"Orc": (5, 0), "Imp": (5, 1), "Rat": (5, 2), "Out": (5, 3), "Safe": (7, 0)}
    fight = start(
        hero("Ana", (0, 0), powers=(blast,)),
        *(monster(name, at) for name, at in foes.items()),
        board=Board(walls=((6, 0),)),
    )
    fight.do("Ana", Attack("Orc", "blast"), [20, 15, 2, 15])
    assert [fight[name].hp for name in foes] == [24, 28, 28, 30, 30]


@pytest.mark.parametrize(
    ("who", "condition", "power", "orc", "bonus", "defence"),
    [
        ("Ana", "prone", None, (1, 0), 3, 15),
        ("Orc", "prone", None, (1, 0), 7, 15),
        ("Orc", "prone", "pike", (2, 0), 7, 15),
        ("Orc", "prone", "bow", (1, 0), 5, 15),
        ("Orc", "prone", "bow", (2, 0), 5, 17),
        ("Orc", "dazed", "bow", (2, 0), 7, 15),
    ],
)
def test_conditions_change_the_roll_or_the_defence(who, condition, power, orc, bonus, defence):
    fight = duel(orc, powers=(Power("bow", "ranged", range=5), Power("pike", range=2)))
    afflict(fight, who, condition)
    fight.do("Ana", Attack("Orc", power), [2])
    if fight.offers:
        fight.decline("Orc")
    assert (fight.attacks[0]["bonus"], fight.attacks[0]["defence"]) == (bonus, defence)
    assert told(fight, "prone-attack") == [{"by": "Ana", "bonus": -2}] * (bonus == 3)
    assert told(fight, "combat-advantage") == [{"by": "Ana", "bonus": 2}] * (bonus == 7)
    assert told(fight, "prone-defence") == [{"who": "Orc", "bonus": 2}] * (defence == 17)


@pytest.mark.parametrize(
    ("who", "condition", "flanks"),
    [
        ("Bo", "prone", True),
        ("Bo", "dazed", False),
        ("Bo", "blinded", False),
        ("Ana", "dazed", False),
        ("Orc", "invisible", False),
    ],
)
def test_both_flankers_must_be_alert_and_see_the_target(who, condition, flanks):
    fight = start(hero("Ana", (0, 0)), monster("Orc", (1, 0)), hero("Bo", (2, 0)))
    afflict(fight, who, condition)
    fight.do("Ana", Attack("Orc"), [2])
    assert fight.attacks[0]["bonus"] == (7 if flanks else 5)
    assert told(fight, "flank") == [{"by": "Ana", "who": "Bo", "target": "Orc"}] * flanks


def test_the_blind_gain_no_combat_advantage():
    fight = duel()
    afflict(fight, "Orc", "stunned")
    afflict(fight, "Ana", "blinded")
    fight.do("Ana", Attack("Orc"), [2])
    assert fight.attacks[0]["bonus"] == 5


@pytest.mark.parametrize(
    ("numbers", "power", "dice"),
    [
        (dict(rogue=True, level=10), None, 2),
        (dict(rogue=True, level=11), None, 3),
        (dict(rogue=True, level=20), None, 3),
        (dict(rogue=True, level=21), None, 5),
        (dict(rogue=True, sneak_attack="4d6"), None, 4),
        (dict(rogue=True, weapon="other"), None, 0),
        (dict(rogue=True, weapon="other"), "sling", 2),
        (dict(), None, 0),
    ],
)
def test_a_miss_keeps_sneak_attack_whose_dice_go_by_level_and_weapon(numbers, power, dice):
    fight = duel(powers=(Power("sling", weapon="sling"),), **numbers)
    afflict(fight, "Orc", "dazed")
    fight.do("Ana", Attack("Orc", power), [2])
    fight.do("Ana", ActionPoint())
    fight.do("Ana", Attack("Orc", power), [15, 1, 1, 1, 1, 1])
    assert fight["Orc"].hp == 25 - dice
    assert told(fight, "sneak-attack") == [{"dice": f"{dice}d6", "amount": dice}] * bool(dice)
