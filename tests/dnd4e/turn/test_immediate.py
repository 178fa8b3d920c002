"""4e: immediate interrupts and reactions."""

import pytest

from rules.core.errors import Refused, Unreadable
from rules.dnd4e import ActionPoint, Apply, Attack, Effect, Place, Trigger, TriggeredPower
from tests.asking import offers, told
from tests.dnd4e.scenes import BOW, end_turns, trio

ATTACKED = Trigger("attacks", "enemy")
SIDESTEP = TriggeredPower("sidestep", ATTACKED, "interrupt", "shift")
PARRY = TriggeredPower("parry", ATTACKED, "interrupt", "attack")
RIPOSTE = TriggeredPower("riposte", ATTACKED, "reaction", "attack")


def test_a_sidestep_goes_as_far_from_the_attacker_as_it_can():
    fight = trio(orc=dict(triggered=(SIDESTEP,)))
    fight.do("Ana", Attack("Orc"), [20])
    (offer,) = fight.offers
    assert (offer.rule.id, offer.moves) == ("dnd4e.immediate.interrupt", {"do": "shift"})
    with pytest.raises(Refused, match="too-far"):
        fight.accept("Orc", path=[(2, 0), (3, 0)])
    fight.accept("Orc")
    assert (fight["Orc"].at, fight["Orc"].budget()["immediate"]) == ((2, 0), 0)
    assert told(fight, "immediate") == [{"by": "Orc", "power": "sidestep"}]
    assert told(fight, "attack-lost") == [{"by": "Ana", "target": "Orc"}]


def test_a_sidestep_that_stays_in_reach_is_still_hit():
    fight = trio(orc=dict(triggered=(PARRY, SIDESTEP)))
    fight.do("Ana", Attack("Orc"), [15])
    assert fight.offers[0].choices == ("parry", "sidestep")
    with pytest.raises(Unreadable, match="path: not-needed"):
        fight.accept("Orc", "parry", path=[(1, 1)])
    fight.accept("Orc", "sidestep", path=[(1, 1)])
    assert (fight["Orc"].at, fight["Orc"].hp) == ((1, 1), 25)


def test_a_power_that_cannot_be_used_is_not_offered():
    fight = trio(ana=dict(powers=(BOW,)), orc=dict(triggered=(SIDESTEP, RIPOSTE)))
    fight.gm(Place("Orc", (3, 0)))
    fight.gm(Apply("Orc", Effect("web", condition="immobilized")))
    fight.do("Ana", Attack("Orc", "bow"), [2])
    assert offers(fight) == []


@pytest.mark.parametrize("once", [False, True])
def test_a_reaction_is_back_next_round_unless_it_is_an_encounter_power(once):
    power = TriggeredPower("riposte", ATTACKED, "reaction", "attack", once)
    fight = trio(ana=dict(triggered=(RIPOSTE,)), orc=dict(triggered=(power,)))
    fight.do("Ana", Attack("Orc"), [2])
    assert (fight.offers[0].rule.id, fight.offers[0].moves) == ("dnd4e.immediate.reaction", None)
    fight.accept("Orc", dice=[2])
    assert [attack["by"] for attack in fight.attacks] == ["Ana", "Orc"]
    fight.do("Ana", ActionPoint())
    fight.do("Ana", Attack("Orc"), [2])
    end_turns(fight, "Ana", "Orc", "Bo")
    fight.do("Ana", Attack("Orc"), [2])
    assert offers(fight) == [("Orc", "power")] * (not once)
