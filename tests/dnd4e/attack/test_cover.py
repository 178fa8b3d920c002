import pytest

from rules.core.errors import Unreadable
from rules.dnd4e import AreaAttack, Attack, Board, Power
from rules.dnd4e.attack.lines import blocked
from rules.dnd4e.stock import hero, monster, start
from tests.dnd4e.scenes import BOW, duel, why


def penalty(fight, command):
    return sum(one.amount for one in fight.explain("Ana", command).modifiers) - 5


def test_a_line_may_run_along_a_wall_but_not_between_two():
    assert not blocked((0, 1), (4, 1), frozenset({(2, 0)}))
    assert blocked((0, 1), (4, 1), frozenset({(2, 0), (2, 1)}))
    assert blocked((1, 0), (1, 4), frozenset({(0, 2), (1, 2)}))
    assert not blocked((0, 0), (4, 4), frozenset({(2, 1)}))


@pytest.mark.parametrize(("cover", "amount"), [(None, -2), ("none", 0), ("superior", -5)])
def test_the_gm_overrides_the_board(cover, amount):
    fight = duel((4, 1), Board(walls=[(3, 1)]), powers=[BOW])
    assert penalty(fight, Attack("Orc", "bow", cover=cover)) == amount


def test_concealment_adds_to_cover():
    assert penalty(duel(), Attack("Orc", cover="partial", concealment="total")) == -7


def test_a_bursts_cover_is_judged_from_its_origin():
    fire = Power("fire", "area", range=9, burst=1)
    fight = duel((4, 1), Board(walls=[(3, 1)]), powers=[fire])
    assert penalty(fight, Attack("Orc", "fire")) == 0


def test_a_blast_must_touch_and_needs_a_square():
    fight = duel(powers=[Power("fan", "close-blast", burst=3)])
    assert why(fight, AreaAttack("fan", (2, 0))) == "area: blast-apart"
    assert why(fight, AreaAttack("fan", (0, 0))) == "area: blast-apart"
    with pytest.raises(Unreadable, match="at: missing"):
        fight.do("Ana", AreaAttack("fan"))


def test_a_blast_aimed_at_a_creature_is_placed_round_it():
    ana = hero("Ana", (0, 0), powers=[Power("fan", "close-blast", burst=3)])
    fight = start(ana, monster("Orc", (3, 0)), monster("Imp", (1, 1)), monster("Rat", (4, 0)))
    fight.do("Ana", Attack("Orc", "fan"), [2, 2])
    assert [one["target"] for one in fight.attacks] == ["Orc", "Imp"]
