from xml.etree import ElementTree

import pytest

from rules.dnd4e import Attack, Move
from rules.dnd4e.stock import hero, monster, start
from rules.narration.drawing import grid, tokens
from rules.narration.narrator import Narrator


@pytest.mark.parametrize(
    "badges",
    [
        {"Helia": "He", "Orc": "Or"},
        {"Budi": "Bd", "Bugbear": "Bg"},
        {"Kobold 1": "K1", "Kobold 12": "K12", "Kobold Chief": "KC"},
        {"Al": "A1", "Ali": "Ai"},
    ],
)
def test_no_two_tokens_have_one_badge(badges):
    fight = start(*(hero(name, (x, 0)) for x, name in enumerate(badges)))
    assert tokens.badges(fight.record.state, Narrator()) == badges


def test_a_close_up_draws_the_path_the_flank_and_the_blow_and_names_no_square():
    fight = start(hero("Ana", (-2, 0)), monster("Orc", (1, 0)), hero("Bran", (2, 0)))
    fight.do("Ana", Move([(-1, 0), (0, 0)]))
    fight.do("Ana", Attack("Orc"), [15])
    extent = grid.Extent.around([(-2, 0), (2, 0)])
    drawn = grid.close_up(fight.record.state, extent, Narrator("dnd4e"), fight.events, None)
    picture = ElementTree.fromstring(drawn)
    assert {"trail", "flank", "strike hit"} <= {part.get("class") for part in picture.iter()}
    assert "".join(picture.itertext()) == "AnOrBr"
    assert picture.get("aria-label").startswith("The board: Ana beside Orc, ")


def test_an_opportunity_attack_is_drawn_where_it_fell():
    fight = start(monster("Orc", (1, 0)), hero("Ana", (0, 0)))
    fight.do("Orc", Move([(2, 0), (3, 0)]))
    fight.accept("Ana", dice=[15])
    extent = grid.Extent.around([(0, 0), (3, 0)])

    def blow(state, events):
        picture = ElementTree.fromstring(grid.close_up(state, extent, Narrator(), events, None))
        return [part.attrib for part in picture.iter() if part.get("class") == "strike hit"]

    assert blow(fight.record.state, fight.events) == blow(fight.record.start, fight.attacks) != []
