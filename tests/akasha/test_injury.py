"""Akasha: injuries."""

from rules.akasha import Throw
from rules.akasha.stock import foe, hero, start
from tests.akasha.scenes import injuries
from tests.asking import told


def test_an_injury_worsens_a_grade_at_a_time_up_to_the_last():
    fight = start(hero("Mira", ap=99), foe("Thug"))
    for _ in range(5):
        fight.do("Mira", Throw("Thug", 0), [1])
        fight.accept("Mira", "hand")
    grades = [one["grade"].name.removesuffix("-injury") for one in told(fight, "injury")]
    assert grades == ["minor", "moderate", "serious", "lasting", "lasting"]
    assert injuries(fight["Mira"]) == {"hand": "lasting-injury"}
