"""4e: being prone and standing up."""

from rules.dnd4e import Stand
from rules.dnd4e.stock import effects
from tests.asking import told
from tests.dnd4e.scenes import afflict, duel


def test_standing_up_costs_the_move_action():
    fight = duel()
    afflict(fight, "Ana", "prone")
    fight.do("Ana", Stand())
    assert told(fight, "stands") == [{"by": "Ana"}]
    assert (effects(fight["Ana"]), fight["Ana"].budget()["move"]) == ([], 0)


def test_standing_up_leaves_the_rest_of_an_effect():
    fight = duel()
    afflict(fight, "Ana", "prone", ongoing=5, until="save")
    fight.do("Ana", Stand())
    assert [(one.condition, one.ongoing) for one in fight["Ana"].effects] == [(None, 5)]
