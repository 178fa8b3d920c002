import pytest

from rules.core.errors import Unreadable
from rules.dnd4e import Attack, Effect, Power, Shift, Trigger, TriggeredPower
from rules.dnd4e.stock import hero, monster, start
from tests.dnd4e.scenes import afflict, duel, trio, why


@pytest.mark.parametrize(("action", "left"), [("minor", 2), ("free", 3)])
def test_a_power_costs_the_action_that_it_names(action, left):
    fight = duel(powers=[Power("jab", action=action)])
    fight.do("Ana", Attack("Orc", "jab"), [2])
    assert len(fight["Ana"].actions) == left
    fight.do("Ana", Attack("Orc"), [2])
    assert why(fight, Attack("Orc")) == "actions.budget: no-action"


def test_a_pull_stops_beside_the_puller_and_a_slide_needs_a_path():
    hook, trip = Power("hook", range=4, pull=5), Power("trip", slide=1, action="minor")
    fight = duel((4, 0), powers=[hook, trip])
    fight.do("Ana", Attack("Orc", "hook"), [15])
    fight.accept("Ana")
    assert fight["Orc"].at == (1, 0)
    fight.do("Ana", Attack("Orc", "trip"), [15])
    with pytest.raises(Unreadable, match="path: missing"):
        fight.accept("Ana")


def test_a_miss_puts_on_no_effect():
    fight = duel(powers=[Power("daze", effect=Effect("daze", condition="dazed"), push=1)])
    fight.do("Ana", Attack("Orc", "daze"), [2])
    assert (fight["Orc"].conditions, fight.offers) == ([], [])


def test_shifting_out_of_reach_on_a_hit_loses_the_attack():
    slip = TriggeredPower("slip", Trigger("hits", "enemy"), "interrupt", "shift")
    fight = trio(orc={"triggered": [slip]})
    fight.do("Ana", Attack("Orc"), [15])
    fight.accept("Orc", path=[(2, 0)])
    assert (fight["Orc"].hp, fight.attacks) == (30, [])


@pytest.mark.parametrize(
    ("on", "command", "dice", "fires"),
    [
        ("misses", Attack("Orc"), [2], True),
        ("misses", Attack("Orc"), [15], False),
        ("shifts", Shift([(0, 1)]), [], True),
        ("shifts", Attack("Orc"), [2], False),
    ],
)
@pytest.mark.parametrize("timing", ["interrupt", "reaction"])
def test_the_triggers_for_a_miss_and_a_shift(on, command, dice, fires, timing):
    answer = TriggeredPower("answer", Trigger(on, "enemy"), timing, "attack")
    fight = trio(orc={"triggered": [answer]})
    fight.do("Ana", command, dice)
    assert bool(fight.offers) == fires


def test_a_mark_ends_when_its_maker_is_out_cold():
    fight = start(hero("Ana", (0, 0)), monster("Orc", (1, 0)))
    afflict(fight, "Orc", "marked", source="Ana")
    afflict(fight, "Ana", "unconscious")
    assert fight["Orc"].conditions == []
