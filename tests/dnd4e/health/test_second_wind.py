"""4e: second wind."""

from rules.dnd4e import Attack, Damage, SecondWind
from tests.asking import told
from tests.dnd4e.scenes import duel, why


def test_second_wind_guards_until_the_next_turn_and_works_once():
    fight = duel(surges=2)
    fight.gm(Damage("Ana", 20))
    fight.do("Ana", SecondWind())
    assert (fight["Ana"].hp, fight["Ana"].budget()["surges"]) == (17, 1)
    assert told(fight, "second-wind") == [{"by": "Ana", "bonus": 2}]
    for _ in range(2):
        fight.end_turn("Ana")
        fight.do("Orc", Attack("Ana"), [2])
        fight.end_turn("Orc")
    assert [attack["defence"] for attack in fight.attacks] == [17, 15]
    assert why(fight, SecondWind()) == "second-wind: wind-used"
