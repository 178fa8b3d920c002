"""4e: the budget of a turn, surprise and movement."""

import pytest

from rules.dnd4e import (
    ActionPoint,
    Attack,
    Board,
    Charge,
    Damage,
    Delay,
    Encounter,
    Escape,
    Free,
    Minor,
    Move,
    Power,
    Ready,
    Release,
    Remove,
    RollInitiative,
    SecondWind,
    Shift,
    Stand,
    Sustain,
    Trigger,
)
from rules.dnd4e.stock import effects, hero, monster, start
from tests.asking import told
from tests.dnd4e.scenes import afflict, duel, why


def east(squares):
    return tuple((x, 0) for x in range(1, squares + 1))


WAIT = Ready(Minor(), Trigger("called", text="now"))


@pytest.mark.parametrize(
    ("condition", "command", "expected"),
    [
        (None, Move(east(6)), None),
        (None, Move(east(7)), "movement: too-far"),
        (None, Shift(east(2)), "movement: too-far"),
        (None, Stand(), "conditions.prone: not-prone"),
        (None, Escape(0, 10), "conditions.grabbed: not-grabbed"),
        (None, Release("Orc"), "conditions.grabbed: no-grab"),
        (None, SecondWind(), "second-wind: no-surge"),
        (None, Sustain("fog"), "sustain: nothing-to-sustain"),
        (None, Attack("Ana"), "attack: self-target"),
        (None, Attack("Orc"), "attack: out-of-reach"),
        ("slowed", Move(east(2)), None),
        ("slowed", Move(east(3)), "conditions.slowed: too-far"),
        ("prone", Move(east(3)), None),
        ("prone", Move(east(4)), "conditions.prone: too-far"),
        ("prone", Shift(east(1)), "conditions.prone: prone"),
        ("immobilized", Move(east(1)), "conditions.immobilized: cannot-move"),
        ("immobilized", Shift(east(1)), "conditions.immobilized: cannot-move"),
        ("grabbed", Move(east(1)), "conditions.grabbed: cannot-move"),
        ("stunned", Minor(), "conditions: cannot-act"),
        ("stunned", WAIT, "conditions: cannot-act"),
        ("stunned", ActionPoint(), "conditions: cannot-act"),
        ("stunned", Sustain("fog"), "conditions: cannot-act"),
        ("unconscious", Free("Help"), "conditions: cannot-act"),
        ("stunned", Delay(), "delay.whole-turn: cannot-act"),
        ("dazed", Delay(), "delay.whole-turn: dazed"),
    ],
)
def test_a_command_is_refused_under_the_rule_that_forbids_it(condition, command, expected):
    fight = duel(orc=(9, 9))
    if condition:
        afflict(fight, "Ana", condition)
    assert why(fight, command) == expected


def test_the_list_of_commands_closes_those_that_no_arguments_could_save():
    fight = duel(orc=(5, 0))
    afflict(fight, "Ana", "immobilized")
    closed = {name for name, refused in fight.commands("Ana").items() if refused}
    assert closed >= {"move", "shift", "charge", "escape", "attack", "stand", "sustain"}
    assert not duel(orc=(5, 0), powers=(Power("bow", "ranged", range=5),)).commands("Ana")["attack"]


def test_the_budget_spends_the_cheapest_action_and_the_extra_one_last():
    fight = duel(surges=3)
    full = {"standard": 1, "move": 1, "minor": 1, "immediate": 1, "action-points": 1, "surges": 3}
    assert fight["Ana"].budget() == full
    fight.do("Ana", ActionPoint())
    left = []
    for _ in range(5):
        left.append([fight["Ana"].budget()[kind] for kind in ("standard", "move", "minor")])
        if not why(fight, Minor()):
            fight.do("Ana", Minor())
    assert left == [[2, 1, 1], [2, 1, 0], [2, 0, 0], [1, 0, 0], [0, 0, 0]]
    assert why(fight, Minor()) == "actions.budget: no-action"
    assert [one["slot"].name for one in told(fight, "trades-down")] == ["move", "standard"]
    assert told(fight, "action-point") == [{"by": "Ana"}]
    assert told(fight, "minor") == [{"by": "Ana"}] * 4


def test_unspent_actions_go_with_the_turn():
    fight = duel()
    fight.do("Ana", ActionPoint())
    fight.end_turn("Ana")
    assert [fight["Ana"].budget()[kind] for kind in ("standard", "move", "minor")] == [0, 0, 0]


def test_free_actions_fit_into_any_turn_but_action_points_do_not():
    fight = duel()
    fight.do("Orc", Free("Yield!"))
    fight.do("Ana", Minor("door"))
    assert told(fight, "free") == [{"by": "Orc", "text": "Yield!"}]
    assert told(fight, "minor-named") == [{"by": "Ana", "text": "door"}]
    assert why(fight, ActionPoint(), "Orc") == "sequence: not-your-turn"


@pytest.mark.parametrize(
    ("numbers", "now", "next_round"),
    [
        (dict(action_points=1), "no-action-point", "action-point: no-action-point"),
        (dict(action_points=2), "point-this-encounter", "action-point: point-this-encounter"),
        (dict(action_points=2, monster=True), "point-this-round", None),
    ],
)
def test_only_a_monster_spends_a_second_action_point(numbers, now, next_round):
    fight = duel(**numbers)
    fight.do("Ana", ActionPoint())
    assert why(fight, ActionPoint()) == f"action-point: {now}"
    fight.end_turn("Ana")
    fight.end_turn("Orc")
    assert why(fight, ActionPoint()) == next_round


def test_being_dazed_in_mid_turn_takes_the_other_actions():
    fight = duel(rulings={"dnd4e.action-point.dazed": "forbidden"})
    fight.do("Ana", Minor())
    assert why(fight, ActionPoint()) is None
    afflict(fight, "Ana", "dazed")
    assert why(fight, Attack("Orc")) == "conditions.dazed: one-action"
    assert why(fight, ActionPoint()) == "action-point: dazed"


def test_the_surprise_round_limits_both_sides_and_then_wears_off():
    fight = start(monster("Orc", (1, 0), perception=2), hero("Ana", (0, 0), stealth=12))
    assert (fight.round, fight.turn) == (0, "Ana")
    assert told(fight, "surprise-round") == [{"names": ("Orc",)}]
    assert told(fight, "sits-out") == [{"who": "Orc"}]
    assert [mark.name for mark in fight["Orc"].marks()] == ["surprised"]
    assert why(fight, Free("Eh?"), "Orc") == "surprise: surprised"
    assert why(fight, ActionPoint()) == "surprise: no-point-in-surprise"
    fight.do("Ana", Move(((-1, 0),)))
    assert why(fight, Minor()) == "surprise: one-action"
    fight.end_turn("Ana")
    assert (fight.round, list(fight["Orc"].marks()), fight["Ana"].stealth) == (1, [], None)
    fight.end_turn("Orc")
    assert why(fight, ActionPoint()) is None


def test_passive_perception_one_above_the_stealth_check_notices():
    assert start(monster("Orc", (1, 0), perception=3), hero("Ana", (0, 0), stealth=12)).round == 1


def test_initiative_adds_half_the_level_and_is_rolled_once():
    ana = hero("Ana", (0, 0), level=5, dex=3, initiative_bonus=4)
    fight = Encounter(monster("Orc", (1, 0)), ana)
    fight.gm(RollInitiative(), [19, 10])
    assert [one["total"] for one in told(fight, "initiative")] == [19, 19]
    assert fight.order == ["Ana", "Orc"]
    assert why(fight, RollInitiative(), None) == "initiative: under-way"


def test_a_shift_cannot_pay_for_difficult_terrain_and_a_walk_pays_one_more():
    fight = duel(orc=(9, 9), board=Board(difficult=((1, 0),)))
    assert why(fight, Shift(east(1))) == why(fight, Move(east(6))) == "movement: too-far"
    assert why(fight, Move(east(5))) is None


@pytest.mark.parametrize(
    ("orc", "path", "expected"),
    [
        ((2, 0), east(1), "charge: short-charge"),
        ((3, 0), east(2), None),
        ((3, 0), ((0, 1), (1, 1), (2, 1)), "charge: not-closer"),
        ((4, 0), east(2), "charge: out-of-reach"),
        ((8, 0), east(7), "movement: too-far"),
    ],
)
def test_a_charge_needs_a_run_that_ends_beside_the_target(orc, path, expected):
    assert why(duel(orc), Charge("Orc", path)) == expected


def test_a_large_charger_measures_from_its_nearest_square_and_needs_a_target():
    fight = duel(orc=(4, 0), size=2)
    assert why(fight, Charge("Orc", east(2))) is None
    fight.gm(Remove("Orc"))
    assert why(fight, Charge("Orc", east(2))) == "charge: out"


def test_after_a_charge_only_an_action_point_buys_an_action():
    fight = duel(orc=(3, 0))
    fight.do("Ana", Charge("Orc", east(2)), [9])
    assert told(fight, "charge") == [{"by": "Ana", "target": "Orc", "bonus": 1}]
    assert (fight.attacks[0]["total"], fight["Ana"].budget()["move"]) == (15, 0)
    assert why(fight, Minor()) == "charge: after-charge"
    fight.do("Ana", ActionPoint())
    assert why(fight, Attack("Orc")) is None
    fight.end_turn("Ana")
    fight.end_turn("Orc")
    assert why(fight, Minor()) is None


@pytest.mark.parametrize(("face", "result", "left"), [(9, "failure", 2), (10, "success", 1)])
def test_an_escape_must_reach_the_defence(face, result, left):
    fight = duel()
    afflict(fight, "Ana", "grabbed")
    afflict(fight, "Ana", "slowed")
    fight.do("Ana", Escape(3, 13), [face])
    assert told(fight, "escape") == [dict(result=result, by="Ana", total=face + 3, defence=13)]
    assert (len(effects(fight["Ana"])), fight["Ana"].budget()["move"]) == (left, 0)


def test_a_release_ends_only_the_grabbers_own_grab():
    fight = start(hero("Ana", (0, 0)), monster("Orc", (1, 0)), monster("Imp", (0, 1)))
    afflict(fight, "Ana", "slowed", source="Orc")
    for grabber in ("Orc", "Imp"):
        afflict(fight, "Ana", "grabbed", source=grabber)
    fight.do("Orc", Release("Ana"))
    assert [one.source for one in fight["Ana"].effects] == ["Orc", "Imp"]
    assert told(fight, "releases") == [{"by": "Orc", "target": "Ana"}]
    assert why(fight, Release("Ana"), "Orc") == "conditions.grabbed: no-grab"


def test_standing_up_costs_the_move_action():
    fight = duel()
    afflict(fight, "Ana", "prone")
    fight.do("Ana", Stand())
    assert told(fight, "stands") == [{"by": "Ana"}]
    assert (effects(fight["Ana"]), fight["Ana"].budget()["move"]) == ([], 0)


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
