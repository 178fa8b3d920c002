"""4e: the start and the end of a turn, and saving throws."""

from rules.dnd4e import Apply, Effect
from rules.dnd4e.stock import effects, hero, monster, start
from tests.asking import facts, told
from tests.dnd4e.scenes import solo


def test_saves_come_in_order_and_before_the_death_save():
    held = Effect("a", until="save"), Effect("b"), Effect("c", until="save")
    fight = solo(*held, hp=0, max_hp=30)
    fight.end_turn("Ana", [10, 9, 4])
    assert effects(fight["Ana"]) == ["prone", "b", "c"]
    assert facts(fight, "save", "result", "effect", "face") == [
        ("success", "a", 10),
        ("failure", "c", 9),
    ]
    assert told(fight, "death-save") == [dict(result="failure", by="Ana", face=4, count=1)]


def test_a_monster_that_burns_to_death_rolls_no_save():
    fight = start(hero("Ana", (0, 0)), monster("Orc", (1, 0), hp=5))
    fight.gm(Apply("Orc", Effect("fire", ongoing=5, until="save")))
    fight.end_turn("Ana", [])
    assert (fight["Orc"].status, fight.round, fight.turn) == ("dead", 2, "Ana")
