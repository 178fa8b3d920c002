import pytest

from rules.core.errors import Unreadable
from rules.dnd4e import Apply, Attack, Damage, Delay, Effect, FirstAid, ShortRest, TempHp
from rules.dnd4e.game import Encounter
from rules.dnd4e.stock import effects, hero, start
from tests.dnd4e.scenes import afflict, solo, trio


@pytest.mark.parametrize(
    ("numbers", "types", "taken"),
    [
        ({"resist": {"fire": 5, "all": 2}}, "fire", 5),
        ({"resist": {"all": 2}}, None, 8),
        ({"resist": {"fire": 5}}, ["fire", "cold"], 10),
        ({"resist": {"fire": 5}, "vulnerable": {"fire": 8}}, "fire", 13),
        ({"vulnerable": {"fire": 5, "cold": 2}}, ["fire", "cold"], 15),
        ({"immune": ["fire"], "resist": {"cold": 3}}, ["fire", "cold"], 7),
        ({"resist": {"all": 50}}, None, 0),
        ({"insubstantial": True, "resist": {"all": 3}}, None, 3),
    ],
)
def test_what_gets_through_of_10(numbers, types, taken):
    fight = solo(**numbers)
    fight.gm(Damage("Ana", 10, type=types))
    assert fight["Ana"].hp == 30 - taken


def test_a_sneak_attack_is_resisted_together_with_its_blow():
    fight = trio({"rogue": True, "damage_type": "fire"}, {"resist": {"fire": 6}})
    afflict(fight, "Orc", "dazed")
    fight.do("Ana", Attack("Orc"), [15, 2, 2])
    assert fight.attacks[0]["damage"] == 3


@pytest.mark.parametrize(
    "step", [Damage("Ana", 1, type="fier"), Apply("Ana", Effect("a", ongoing=1, type="fier"))]
)
def test_a_misspelt_type_is_an_error(step):
    with pytest.raises(Unreadable, match="suggestion='fire'"):
        solo().gm(step)


def test_a_minion_has_one_hit_point():
    with pytest.raises(Unreadable, match="minion-hp"):
        solo(minion=True)


def test_a_rest_ends_temporary_hit_points():
    camp = Encounter(hero("Ana", (0, 0)))
    camp.gm(TempHp("Ana", 5))
    camp.gm(ShortRest())
    assert camp["Ana"].temp_hp == 0


def test_damage_makes_the_stable_dying_again():
    fight = start(hero("Ana", (0, 0)), hero("Bo", (1, 0), hp=0, max_hp=30))
    fight.do("Ana", FirstAid("Bo", "stabilise"), [15])
    fight.gm(Damage("Bo", 1))
    assert fight["Bo"].status == "dying"


def test_identical_effects_take_one_save():
    fight = solo(*[Effect("chill", condition="slowed", until="save")] * 2)
    fight.end_turn("Ana", [10])
    assert effects(fight["Ana"]) == []


def test_a_save_bonus_counts_for_death_saves():
    fight = solo(Effect("luck", bonus=2, to="saves"), hp=0, max_hp=30)
    fight.end_turn("Ana", [8])
    assert fight["Ana"].failed_death_saves == 0


@pytest.mark.parametrize("more", [{}, {"bonus": 2, "to": "attack"}])
def test_a_plain_bonus_on_an_ally_ends_with_a_delay(more):
    fight = start(hero("Bo", (5, 5)), hero("Ana", (0, 0)))
    fight.gm(Apply("Bo", Effect("blessing", source="Ana", until="source-turn-end", **more)))
    fight.end_turn("Bo")
    fight.do("Ana", Delay())
    assert effects(fight["Bo"]) == []
