"""4e: the actions of a turn."""

from rules.dnd4e import ActionPoint, Free, Minor
from tests.asking import told
from tests.dnd4e.scenes import duel, why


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
