"""5e: disengaging."""

from rules.dnd5e import Call, Disengage
from tests.asking import told
from tests.dnd5e.scenes import AWAY, duel, readied


def test_disengaging_ends_with_the_turn():
    fight = duel()
    fight.do("Ana", Disengage())
    assert told(fight, "disengage") == [{"by": "Ana"}]
    assert [mark.name for mark in fight["Ana"].states()] == ["disengaged"]
    fight.end_turn("Ana")
    fight.end_turn("Orc")
    fight.do("Ana", AWAY)
    assert [offer.kind for offer in fight.offers] == ["opportunity"]


def test_a_readied_disengage_ends_with_the_turn_that_it_is_used_in():
    fight = readied(Disengage())
    fight.gm(Call("now"))
    fight.accept("Ana")
    fight.end_turn("Orc")
    assert list(fight["Ana"].states()) == []
