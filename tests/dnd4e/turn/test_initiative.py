"""4e: initiative."""

from rules.dnd4e import Encounter, RollInitiative
from rules.dnd4e.stock import hero, monster
from tests.asking import told
from tests.dnd4e.scenes import why


def test_initiative_adds_half_the_level_and_is_rolled_once():
    ana = hero("Ana", (0, 0), level=5, dex=3, initiative_bonus=4)
    fight = Encounter(monster("Orc", (1, 0)), ana)
    fight.gm(RollInitiative(), [19, 10])
    assert [one["total"] for one in told(fight, "initiative")] == [19, 19]
    assert fight.order == ["Ana", "Orc"]
    assert why(fight, RollInitiative(), None) == "initiative: under-way"
