"""4e: attack rolls, powers and areas."""

import pytest

from rules.core.errors import Unreadable
from rules.dnd4e import Attack, Board, Power, Trigger, TriggeredPower
from rules.dnd4e.stock import hero, monster, start
from tests.asking import told
from tests.dnd4e.scenes import duel, why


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
    assert sum(one.amount for one in attack.pop("modifiers")) == 5 + bonus
    assert attack == dict(
        result=result, by="Ana", target="Orc", face=face, bonus=5 + bonus, total=face + 5 + bonus,
        defence=15, hit=damage > 0, damage=damage, faces=(face,), critical=result == "critical",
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


@pytest.mark.parametrize("range", [5, 10])
def test_an_area_stays_where_it_was_aimed(range):
    dodge = TriggeredPower("dodge", Trigger("attacks", "enemy"), "interrupt", "shift")
    fight = start(
        monster("Mage", (0, 0), powers=[Power("fire", "area", range=range, burst=1)]),
        hero("Ana", (5, 0), triggered=[dodge]),
        hero("Inside", (4, 1)),
        hero("Outside", (7, 0)),
    )
    fight.do("Mage", Attack("Ana", "fire"), [10, 10])
    fight.accept("Ana", path=[(6, 0)])
    assert [attack["target"] for attack in fight.attacks] == ["Ana", "Inside"]
