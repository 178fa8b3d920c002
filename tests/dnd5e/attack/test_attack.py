"""5e: attack rolls and extra attacks."""

import pytest

from rules.dnd5e import Attack
from tests.asking import facts, named, told
from tests.dnd5e.scenes import afflict, duel, why


@pytest.mark.parametrize(
    ("face", "bonus", "result", "damage"),
    [
        (1, 14, "natural-miss", 0),
        (1, 13, "miss", 0),
        (9, 5, "miss", 0),
        (10, 5, "hit", 4),
        (20, -9, "critical", 6),
    ],
)
def test_an_attack_at_the_edges_of_the_armour_class(face, bonus, result, damage):
    fight = duel(attack=bonus, damage="d8+1")
    fight.do("Ana", Attack("Orc"), [face, 3, 2])
    (attack,) = told(fight, "attack")
    assert attack.pop("against").name == "ac"
    assert [one.amount for one in attack.pop("modifiers")] == [bonus]
    assert attack == dict(
        result=result, by="Ana", target="Orc", face=face, bonus=bonus, total=face + bonus,
        defence=15, hit=damage > 0, damage=damage, faces=(face,), critical=result == "critical",
    )  # fmt: skip
    assert fight["Orc"].hp == 30 - damage


def test_damage_is_never_negative():
    fight = duel(damage="d4-3")
    fight.do("Ana", Attack("Orc"), [15, 1])
    assert fight["Orc"].hp == 30


@pytest.mark.parametrize(
    ("prone", "orc", "flags", "face"),
    [
        ([], (1, 0), dict(advantage=True), 12),
        ([], (1, 0), dict(disadvantage=True), 3),
        (["Ana"], (1, 0), {}, 3),
        (["Orc"], (1, 0), {}, 12),
        (["Orc"], (2, 0), {}, 3),
    ],
)
def test_which_of_two_dice_counts(prone, orc, flags, face):
    fight = duel(orc, reach=10)
    for name in prone:
        afflict(fight, name, "prone")
    fight.do("Ana", Attack("Orc", **flags), [3, 12])
    assert facts(fight, "attack", "faces", "face") == [((3, 12), face)]
    assert {edge for _, edge in named(fight.attacks[0])} == {
        "advantage" if face == 12 else "disadvantage"
    }


def test_one_advantage_cancels_two_disadvantages():
    fight = duel()
    afflict(fight, "Ana", "prone")
    fight.do("Ana", Attack("Orc", advantage=True, disadvantage=True), [7])
    assert fight.attacks[0]["face"] == 7


@pytest.mark.parametrize(("feet", "expected"), [(14, "attack: out-of-reach"), (15, None)])
def test_range_is_in_feet(feet, expected):
    assert why(duel((3, 0), range=feet), Attack("Orc")) == expected


def test_extra_attacks_run_out_and_are_not_kept_for_the_next_turn():
    fight = duel(attacks=2)
    fight.do("Ana", Attack("Orc"), [2])
    fight.end_turn("Ana")
    fight.end_turn("Orc")
    for _ in range(2):
        fight.do("Ana", Attack("Orc"), [2])
    assert why(fight, Attack("Orc")) == "turn: action-used"


def test_being_stunned_between_two_attacks_stops_the_second():
    fight = duel(attacks=2)
    fight.do("Ana", Attack("Orc"), [2])
    afflict(fight, "Ana", "stunned")
    assert why(fight, Attack("Orc")) == "turn: cannot-act"
