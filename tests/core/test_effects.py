"""When a timed effect ends."""

from rules import akasha, dnd5e
from rules.core.gm import Apply
from tests.akasha.scenes import duel as akasha_duel
from tests.dnd5e.scenes import duel as dnd5e_duel


def test_timed_effects_end_with_the_next_turn_to_begin():
    fight = dnd5e_duel()
    for edge in ("start", "end"):
        fight.gm(Apply("Ana", dnd5e.Effect(edge, until=f"target-turn-{edge}")))
    held = []
    for name in ("Ana", "Orc", "Ana"):
        fight.end_turn(name)
        held.append([effect.name for effect in fight["Ana"].effects])
    assert held == [["start", "end"], ["end"], []]


def test_effects_wear_off_with_their_bearers_turns():
    fight = akasha_duel()
    timed = [akasha.Effect(edge, until=f"target-turn-{edge}") for edge in ("start", "end")]
    for effect in (
        akasha.Effect("one", rounds=1),
        akasha.Effect("two", rounds=2),
        akasha.Effect("all"),
        *timed,
    ):
        fight.gm(Apply("Thug", effect))
    held = []
    for name in ("Mira", "Thug", "Mira", "Thug"):
        fight.end_turn(name)
        held.append(" ".join(effect.name for effect in fight["Thug"].effects))
    assert held == ["one two all end", "two all", "two all", "all"]
