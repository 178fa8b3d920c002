"""5e: dropping to 0 hit points."""

from rules.dnd5e import Damage, Dash
from tests.dnd5e.scenes import duel, east, why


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
