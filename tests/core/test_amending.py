import json

import pytest

import rules
from rules import Unreadable, akasha, dnd5e
from rules.akasha import stock as zoned
from rules.dnd4e import Amend, Attack, Board, Delay, Move, SecondWind, SetBoard, SetRuling
from rules.dnd4e.stock import hero
from rules.dnd5e import stock as five
from tests.dnd4e.scenes import afflict, duel, why
from tests.support import fault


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
    assert why(fight, Attack("Orc")) == "conditions.unconscious: cannot-act"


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


def passing_through_an_ally():
    document = json.loads(fault("dnd4e-end-fight-shared-square"))
    fight = rules.load(json.dumps(document | {"steps": document["steps"][:2]}))
    assert fight["Ana"].at == fight["Bo"].at
    return fight


def test_ending_the_fight_in_a_paused_move_leaves_each_figure_a_square():
    fight = rules.load(fault("dnd4e-end-fight-shared-square"))
    assert (fight.stopped, fight["Ana"].at, fight["Bo"].at) == (None, (0, 0), (1, 0))


def test_the_board_and_the_numbers_can_change_in_a_paused_move():
    fight = passing_through_an_ally()
    assert why(fight, SetBoard(Board(walls=[(1, 0)])), None) == "movement: wall"
    fight.gm(SetBoard(Board(walls=[(5, 5)])))
    fight.gm(Amend(hero("Bo", (1, 0), side="p", ac=20)))
    assert why(fight, Amend(hero("Orc", (1, 0))), None) == "movement: occupied"
    fight.decline("Orc")
    assert (fight["Ana"].at, fight["Bo"].ac) == ((2, -1), 20)


def test_new_numbers_end_what_they_make_impossible():
    dodging = five.start(five.hero("Ana", (0, 0)))
    dodging.do("Ana", dnd5e.Dodge())
    dodging.gm(Amend(five.hero("Ana", (0, 0), speed=0)))
    assert not dodging["Ana"].has("dodging")


@pytest.mark.parametrize("change", [Amend(zoned.hero("Mira", "yard")), SetBoard(akasha.Board())])
def test_a_flight_ends_with_its_escape_zone(change):
    fight = zoned.start(zoned.hero("Mira", "gate"), board=akasha.Board(escape=["gate"]))
    fight.do("Mira", akasha.Flee(), [3])
    fight.gm(change)
    assert (fight["Mira"].fleeing, fight.events[-1].type) == (0, "flight-ends")
