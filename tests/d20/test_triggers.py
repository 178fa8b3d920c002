"""What sets off a trigger."""

import pytest

from rules.dnd4e import Attack, Call, Move, Ready, Trigger, TriggeredPower
from rules.dnd4e.stock import hero, monster, start
from tests.asking import offers


@pytest.mark.parametrize("timing", ["interrupt", "reaction"])
@pytest.mark.parametrize(("who", "fires"), [("Orc", True), (None, True), ("Imp", False)])
def test_a_call_sets_off_a_power_that_waits_for_it(timing, who, fires):
    duck = TriggeredPower("duck", Trigger("called", "Orc", text="a shout"), timing, "shift")
    fight = start(
        monster("Orc", (3, 0)), monster("Imp", (5, 0)), hero("Ana", (0, 0), triggered=[duck])
    )
    fight.gm(Call("a shout", who))
    assert offers(fight) == [("Ana", "power")] * fires


def test_a_named_flanker_counts_when_the_partner_completes_the_flank():
    fight = start(hero("A", (1, 1)), hero("X", (3, 0)), hero("D", (0, 0)), monster("Orc", (1, 0)))
    fight.do("A", Ready(Attack("Orc"), Trigger("flanks", "D", target="Orc")))
    fight.end_turn("A")
    fight.do("X", Move([(2, 0)]))
    assert [offer.to for offer in fight.offers] == ["A"]
