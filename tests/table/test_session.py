import json

import pytest

import rules
from rules.akasha.stock import foe, hero, start
from rules.narration.narrator import Narrator
from rules.table.session import Table
from tests.support import helia


@pytest.fixture
def ask():
    table = Table(Narrator())

    def ask(request, **facts):
        return json.loads(table.handle(json.dumps({"request": request, **facts})))

    ask("open", text=json.dumps(helia()), step=7)
    return ask


ACCEPT = {"by": "Helia", "do": "accept"}


def test_real_dice_are_asked_for_one_at_a_time(ask):
    questions = [ask("play", step=ACCEPT, faces=[7, 3, 4][:n], real=True)["roll"] for n in range(4)]
    assert [one["high"] for one in questions] == [20, 4, 6, 6]
    assert [(one["number"], one["count"]) for one in questions] == [(1, 1), (1, 1), (1, 2), (2, 2)]
    assert questions[2]["question"].startswith("Helia rolls d6 (sneak attack).")
    assert ask("play", step=ACCEPT, faces=[7, 3, 4, 5], real=True)["view"]["played"] == 8


def test_what_is_kept_is_the_saved_file_with_the_undone_steps(ask):
    assert len(json.loads(ask("open", text=json.dumps(helia()), step=7)["kept"])["steps"]) == 10
    kept = ask("play", step=ACCEPT, faces=[], real=False)["kept"]
    assert json.loads(kept) == json.loads(ask("save")["text"])
    assert rules.load(kept).stopped is None


def test_straying_from_an_example_can_roll_dice_that_it_never_held(ask):
    document = helia()
    document["steps"][6] = {
        "by": "Džeian",
        "do": "charge",
        "target": "Orc",
        "path": [[5, 2], [4, 2]],
        "dice": [],
    }
    ask("open", text=json.dumps(document), step=7)
    kept = ask("play", step=ACCEPT, faces=[1, 1], real=True)["kept"]
    assert [attack["by"] for attack in rules.load(kept).attacks] == ["Orc", "Helia", "Džeian"]


def test_what_cannot_be_read_leaves_the_fight_alone(ask):
    before = ask("save")
    assert (
        "stands in a wall" in ask("edit", changes={"board": {"walls": [[0, 2]]}})["problem"]["text"]
    )
    assert "problem" in ask("open", text="{")
    assert "problem" in ask("check", data="{")
    assert ask("check", data=json.dumps(helia() | {"steps": []})) == {}
    assert ask("save") == before


def test_edits_to_the_set_up_can_be_undone_and_bring_the_steps_back(ask):
    ask("open", text=json.dumps(helia()), step=0)
    edited = ask("edit", changes={"combatants": helia()["combatants"][:2]})
    assert (edited["view"]["undo"], edited["view"]["redo"]) == (True, False)
    undone = ask("undo")
    assert (len(undone["view"]["seats"]), undone["view"]["undo"]) == (3, False)
    assert len(json.loads(undone["kept"])["steps"]) == 10
    assert ask("redo")["kept"] == edited["kept"]


def test_an_akasha_hit_waits_for_its_damage_through_other_steps(ask):
    def hits(**step):
        return ask("play", step=step, faces=[], real=False)["view"]["hits"]

    ask("open", text=start(hero("Mira", ap=30, damage="4"), foe("Thug")).save())
    due = [{"target": "Thug", "amount": 4}]
    assert hits(by="Mira", do="melee", target="Thug", dice=[10]) == due
    assert hits(by="Mira", do="melee", target="Thug", dice=[10]) == due * 2
    assert hits(do="damage", target="Thug", amount=2) == due
    assert hits(by="Mira", do="end_turn") == due
    assert hits(by="Thug", do="end_turn") == []


def test_a_hit_that_deals_its_own_damage_leaves_none_to_apply(ask):
    assert ask("play", step=ACCEPT, faces=[7, 3, 4, 5], real=True)["view"]["hits"] == []


def test_routes_are_legal_and_can_go_on_from_a_square(ask):
    ask("open", text=json.dumps(helia()), step=1)

    def goals(do, via=(), toward=None):
        paths = ask("routes", by="Helia", do=do, via=via, toward=toward, later=False)["paths"]
        return {tuple(path[-1]): path for path in paths}

    assert len(goals("shift")) == 8
    assert (3, 2) not in goals("move")
    assert goals("move")[2, 2] == [[1, 2], [2, 2]]
    assert goals("move", via=[[0, 3]])[1, 3] == [[0, 3], [1, 3]]
    assert all(x > 0 for x, _ in goals("charge", toward="Orc"))
