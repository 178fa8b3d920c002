"""5e: dashing."""

from rules.dnd5e import Dash, Move
from tests.asking import told
from tests.dnd5e.scenes import afflict, duel, east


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
