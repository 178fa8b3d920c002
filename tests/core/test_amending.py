import pytest

import rules
from rules import Unreadable
from rules.dnd4e import Amend, Attack, Board, Delay, Move, SecondWind, SetBoard, SetRuling
from rules.dnd4e.stock import hero
from tests.dnd4e.scenes import afflict, duel, why


def test_a_wall_can_go_up_where_someone_has_walked():
    fight = duel(orc=(9, 9))
    fight.do("Ana", Move([(1, 0), (2, 0)]))
    assert why(fight, SetBoard(Board(walls=[(2, 0)])), None) == "movement: wall"
    fight.gm(SetBoard(Board(walls=[(1, 0)])))
    assert why(rules.load(fight.save()), Move([(1, 0)])) == "movement: wall"


def test_a_ruling_changes_from_its_step_on():
    fight = duel()
    afflict(fight, "Ana", "dazed")
    fight.gm(SetRuling("dnd4e.delay.dazed", "allowed"))
    fight = rules.load(fight.save())
    assert why(fight, Delay()) is None
    fight.undo()
    assert why(fight, Delay()) == "delay.whole-turn: dazed"


def test_new_numbers_leave_effects_and_spending_alone():
    fight = duel(surges=1)
    afflict(fight, "Ana", "slowed")
    fight.do("Ana", SecondWind())
    fight.gm(Amend(hero("Ana", (0, 1), ac=19, hp=-1, max_hp=30, surges=0)))
    ana = fight["Ana"]
    assert (ana.ac, ana.at, ana.status, ana.has("slowed")) == (19, (0, 1), "dying", True)
    assert (ana.budget()["standard"], ana.budget()["surges"]) == (0, 0)
    assert why(fight, Attack("Orc")) == "conditions: cannot-act"


@pytest.mark.parametrize(
    ("command", "field", "reason"),
    [
        (Amend(hero("Anna", (0, 0))), "name", "misspelt"),
        (Amend(hero("Ana", (0, 0), max_hp=29)), "max_hp", "out-of-range"),
        (SetRuling("dnd4e.delay.dazd", "allowed"), "ruling", "misspelt"),
        (SetRuling("dnd4e.delay.dazed", "alowed"), "option", "misspelt"),
    ],
)
def test_a_change_that_makes_no_sense_names_its_field(command, field, reason):
    with pytest.raises(Unreadable) as caught:
        duel().gm(command)
    assert (caught.value.field, caught.value.reason) == (field, reason)
