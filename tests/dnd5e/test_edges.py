"""5e: a turn, movement, surprise and initiative."""

import pytest

from rules.dnd5e import (
    Apply,
    Attack,
    Begin,
    Board,
    BonusAction,
    Cast,
    Damage,
    Dash,
    Delay,
    Disengage,
    Dodge,
    DropProne,
    Effect,
    Encounter,
    EndFight,
    Free,
    Interact,
    Move,
    React,
    Ready,
    RollInitiative,
    Stand,
    Trigger,
)
from rules.dnd5e.stock import hero, monster, start
from tests.asking import told
from tests.dnd5e.scenes import afflict, duel, marks, why

REVISED = {"dnd5e.edition": "2024"}
NOW = Trigger("called", text="now")


def east(squares):
    return Move(tuple((x, 0) for x in range(1, squares + 1)))


@pytest.mark.parametrize(
    ("condition", "command", "expected"),
    [
        (None, east(6), None),
        (None, east(7), "movement: too-far"),
        (None, Delay(), "sequence: no-delay"),
        (None, Stand(), "movement.prone: not-prone"),
        (None, BonusAction("hide"), "bonus-action: no-feature"),
        (None, Cast("sleep"), "turn: no-slot"),
        (None, Ready(Cast("sleep"), NOW), "turn: no-slot"),
        (None, Cast("light", cantrip=True), None),
        ("prone", DropProne(), "movement.prone: already-prone"),
        ("prone", east(3), None),
        ("prone", east(4), "movement: too-far"),
        ("grappled", east(1), "movement: cannot-move"),
        ("stunned", east(1), "movement: cannot-move"),
        ("unconscious", east(1), "movement: cannot-move"),
        ("incapacitated", east(1), None),
        ("incapacitated", Attack("Orc"), "turn: cannot-act"),
        ("incapacitated", BonusAction("hide"), "turn: cannot-act"),
        ("stunned", Interact(), "turn: cannot-act"),
        ("stunned", Ready(Dash(), NOW), "turn: cannot-act"),
        ("unconscious", React("shield"), "turn: cannot-act"),
    ],
)
def test_a_command_is_refused_under_the_rule_that_forbids_it(condition, command, expected):
    fight = duel(orc=(9, 9))
    if condition:
        afflict(fight, "Ana", condition)
    assert why(fight, command) == expected


def test_the_dying_neither_move_nor_act_and_monsters_just_die():
    fight = duel()
    for name in ("Ana", "Orc"):
        fight.gm(Damage(name, 29))
        assert fight[name].status == "up"
        fight.gm(Damage(name, 1))
    assert (fight["Ana"].status, fight["Orc"].status) == ("dying", "dead")
    assert (why(fight, east(1)), why(fight, Dash())) == (
        "movement: cannot-move",
        "turn: cannot-act",
    )


def test_the_budget_runs_down_and_all_but_slots_come_back():
    fight = duel(orc=(9, 9), bonus_actions=("hide",), slots=2)
    assert why(fight, BonusAction("rage")) == "bonus-action: no-feature"
    for command in (east(2), Cast("sleep"), BonusAction("hide"), Interact(), React("shield")):
        fight.do("Ana", command)
    fight.do("Ana", Free("Ha"))
    uses = ("action", "bonus-action", "interaction", "reaction")
    assert fight["Ana"].budget() == dict.fromkeys(uses, 0) | {"feet": 20, "slots": 1}
    assert why(fight, Dodge()) == why(fight, Attack("Orc")) == "turn: action-used"
    assert why(fight, BonusAction("hide")) == "bonus-action: bonus-used"
    assert why(fight, Interact()) == "interaction: needs-action"
    assert why(fight, React("shield")) == "reaction: reaction-used"
    assert told(fight, "spends-slot") == [{"by": "Ana"}]
    assert told(fight, "casts") == [{"by": "Ana", "spell": "sleep"}]
    for type, text in (("bonus-action", "hide"), ("reacts", "shield"), ("flourish", "Ha")):
        assert told(fight, type) == [{"by": "Ana", "text": text}]
    fight.end_turn("Ana")
    fight.end_turn("Orc")
    fight.do("Ana", Cast("light", cantrip=True))
    assert fight["Ana"].budget() == dict.fromkeys(uses, 1) | {"action": 0, "feet": 30, "slots": 1}
    assert fight["Orc"].budget() == {"feet": 30, "action": 1, "interaction": 1, "reaction": 1}


def test_a_dash_lasts_one_turn_and_a_grapple_leaves_no_feet():
    fight = duel(orc=(20, 20))
    fight.do("Ana", Dash())
    assert told(fight, "dash") == [{"by": "Ana", "feet": 30}]
    fight.do("Ana", east(11))
    assert fight.commands("Ana")["move"] is None
    fight.do("Ana", Move(((12, 0),)))
    assert fight.commands("Ana")["move"].reason == "too-far"
    fight.end_turn("Ana")
    fight.end_turn("Orc")
    fight.do("Ana", Move(((13, 0),)))
    assert fight["Ana"].budget()["feet"] == 25
    afflict(fight, "Ana", "grappled")
    assert fight["Ana"].budget()["feet"] == 0


def test_a_hard_task_costs_the_action_and_leaves_the_free_interaction():
    fight = duel()
    fight.do("Ana", Interact("crank", hard=True))
    fight.do("Ana", Interact())
    hard, easy = told(fight, "interacts")
    assert hard == dict(result="action", by="Ana", text="crank")
    assert (easy["result"], easy["text"].name) == ("free", "an-object")
    assert fight["Ana"].budget()["action"] == 0


@pytest.mark.parametrize(("squares", "expected"), [(3, None), (4, "movement: too-far")])
def test_standing_up_needs_half_your_speed(squares, expected):
    fight = duel(orc=(9, 9))
    fight.do("Ana", east(squares))
    fight.do("Ana", DropProne())
    assert why(fight, Stand()) == expected
    if not expected:
        fight.do("Ana", Stand())
        assert (fight["Ana"].budget()["feet"], fight["Ana"].effects) == (0, ())
        assert told(fight, "drops-prone") == told(fight, "stands") == [{"by": "Ana"}]


def test_crawling_through_rubble_costs_fifteen_feet_a_square():
    fight = duel(orc=(9, 9), board=Board(difficult=((1, 0),)))
    fight.do("Ana", DropProne())
    fight.do("Ana", east(1))
    assert fight["Ana"].budget()["feet"] == 15


@pytest.mark.parametrize(
    ("other", "rulings", "feet"),
    [
        (dict(), None, 15),
        (dict(), REVISED, 20),
        (dict(side="foes"), REVISED, None),
        (dict(side="foes", hp=0, max_hp=9), None, None),
        (dict(side="foes", hp=0, max_hp=9), REVISED, 15),
        (dict(side="foes", size=2), None, None),
        (dict(side="foes", size=3), None, 15),
    ],
)
def test_who_can_be_passed_and_at_what_cost(other, rulings, feet):
    fight = start(hero("Ana", (0, 1)), hero("Bo", (1, 0), **other), rulings=rulings)
    through = Move(((1, 0), (2, -1)))
    assert why(fight, through) == (None if feet else "movement: blocked")
    if feet:
        fight.do("Ana", through)
        assert fight["Ana"].budget()["feet"] == feet


def test_timed_effects_end_with_the_next_turn_to_begin():
    fight = duel()
    for edge in ("start", "end"):
        fight.gm(Apply("Ana", Effect(edge, until=f"target-turn-{edge}")))
    held = []
    for name in ("Ana", "Orc", "Ana"):
        fight.end_turn(name)
        held.append([effect.name for effect in fight["Ana"].effects])
    assert held == [["start", "end"], ["end"], []]


@pytest.mark.parametrize("command", [Dodge(), Disengage(), Ready(Dash(), NOW), Attack("Orc")])
def test_the_end_of_a_fight_clears_the_turn(command):
    fight = start(hero("Ana", (0, 0), stealth=20, attacks=2), monster("Orc", (1, 0)))
    fight.do("Ana", command, [2])
    fight.gm(EndFight())
    assert (fight["Ana"].budget()["action"], fight["Ana"].attacks_left) == (1, 0)
    fight.gm(Begin())
    assert (marks(fight["Orc"]), told(fight, "ready-lapses")) == ([], [])
    fight.undo()
    assert marks(fight["Ana"]) == []


@pytest.mark.parametrize(
    "command", [east(1), DropProne(), Dash(), Interact(), BonusAction("hide"), React("shield")]
)
def test_surprise_holds_for_one_turn_and_only_in_2014(command):
    ana = dict(orc=(9, 9), surprised=True, bonus_actions=("hide",))
    assert why(duel(rulings=REVISED, **ana), command) is None
    fight = duel(**ana)
    assert (why(fight, command), marks(fight["Ana"])) == ("surprise: surprised", ["surprised"])
    fight.end_turn("Ana")
    fight.end_turn("Orc")
    assert why(fight, command) is None
    assert told(fight, "surprise-ends") == [dict(result="after-first-turn", who="Ana")]


@pytest.mark.parametrize(
    ("alertness", "rulings", "least"),
    [(None, None, 12), ("advantage", None, 17), ("disadvantage", None, 7), (None, REVISED, 15)],
)
def test_the_least_stealth_that_surprises(alertness, rulings, least):
    orc = monster("Orc", (1, 0), perception=2, alertness=alertness)
    for stealth in (least - 1, least):
        fight = start(hero("Ana", (0, 0), stealth=stealth), orc, rulings=rulings)
        assert told(fight, "surprised") == [{"who": "Orc"}] * (stealth == least)


@pytest.mark.parametrize(("perception", "totals"), [(0, [11, 4]), (9, [5, 9])])
def test_in_2024_one_watcher_in_a_group_spoils_both_edges(perception, totals):
    fight = Encounter(
        hero("Ana", (0, 0), stealth=15, dex=2),
        monster("Orc", (1, 0), group="orcs"),
        monster("Imp", (2, 0), group="orcs", perception=perception),
        rulings=REVISED,
    )
    fight.gm(RollInitiative(), [3, 9, 8, 4])
    assert [one["total"] for one in told(fight, "initiative")] == totals


def test_a_choice_settles_only_ties_and_initiative_is_rolled_once():
    fight = Encounter(*(hero(name, (x, 0)) for x, name in enumerate("ABCD")))
    fight.gm(RollInitiative(ties=("D", "C")), [9, 9, 9, 8])
    assert fight.order == ["C", "A", "B", "D"]
    assert why(fight, RollInitiative(), None) == "initiative: under-way"


def test_a_2024_group_has_advantage_only_if_all_its_members_hide():
    imps = [
        monster(f"Imp {n}", (n, 3), group="imps", stealth=one) for n, one in enumerate([20, None])
    ]
    fight = Encounter(*imps, hero("Ana", (0, 0)), rulings=REVISED)
    fight.gm(RollInitiative(), [5, 10])
    assert fight.order == ["Ana", "Imp 0", "Imp 1"]
