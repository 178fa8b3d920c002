"""5e: the reaction."""

from rules.dnd5e import Attack, React, Ready, Trigger
from tests.asking import told
from tests.dnd5e.scenes import duel


def test_another_reaction_loses_the_readied_action_at_once():
    fight = duel()
    fight.do("Ana", Ready(Attack("Orc"), Trigger("attacks", "Orc")))
    fight.end_turn("Ana")
    fight.do("Ana", React("shield"))
    assert (fight["Ana"].readied, told(fight, "ready-lapses")) == (None, [{"who": "Ana"}])
