"""Akasha: meditation."""

import pytest

from rules.akasha import Defend, Meditate, Psionics, Spell, stock
from tests.akasha.scenes import duel, states
from tests.asking import told


@pytest.mark.parametrize(("faces", "amount"), [([1, 2], 3), ([6, 6], 5)])
@pytest.mark.parametrize("resource", ["mana", "psi"])
def test_meditation_rolls_the_ap_left_and_restores_only_what_was_spent(resource, faces, amount):
    role, ap, command = {
        "mana": ("caster", 8, Spell("bolt", 5)),
        "psi": ("psychic", 6, Psionics("Thug", 5)),
    }[resource]
    fight = duel(
        rulings={"lockout.scope": "off"}, role=role, ap=ap, meditation_die=6, **{resource: 9}
    )
    fight.do("Mira", command, [6])
    fight.do("Mira", Meditate(resource), faces)
    assert (fight["Mira"].budget(), states(fight)) == (
        {"ap": 0, resource: 4 + amount},
        {"meditating": {}},
    )
    assert told(fight, "meditates")[0]["amount"] == amount
    fight.end_turn("Thug")
    assert states(fight) == {}


def test_meditating_drops_a_defence():
    fight = stock.duel(Defend(), ap=8, meditation_die=4)
    fight.do("Mira", Meditate())
    assert not fight["Mira"].has("defending")
