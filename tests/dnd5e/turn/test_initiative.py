"""5e: initiative."""

import pytest

from rules.dnd5e import Encounter, RollInitiative
from rules.dnd5e.stock import hero, monster
from tests.asking import told
from tests.dnd5e.scenes import REVISED, why


def test_a_choice_settles_only_ties_and_initiative_is_rolled_once():
    fight = Encounter(*(hero(name, (x, 0)) for x, name in enumerate("ABCD")))
    fight.gm(RollInitiative(ties=("D", "C")), [9, 9, 9, 8])
    assert fight.order == ["C", "A", "B", "D"]
    assert why(fight, RollInitiative(), None) == "initiative: under-way"


@pytest.mark.parametrize(("perception", "totals"), [(0, [11, 4]), (9, [5, 9])])
def test_in_2024_one_watcher_in_a_group_spoils_both_edges(perception, totals):
    fight = Encounter(
        hero("Ana", (0, 0), stealth=15, dex=2),
        monster("Orc", (1, 0), group="orcs"),
        monster("Imp", (2, 0), group="orcs", perception=perception),
        rulings=REVISED,
    )
    fight.gm(RollInitiative(), [3, 9, 8, 4])
    assert [one["total"] for one in told(fight, "initiative")] == totals


def test_a_2024_group_has_advantage_only_if_all_its_members_hide():
    imps = [
        monster(f"Imp {n}", (n, 3), group="imps", stealth=one) for n, one in enumerate([20, None])
    ]
    fight = Encounter(*imps, hero("Ana", (0, 0)), rulings=REVISED)
    fight.gm(RollInitiative(), [5, 10])
    assert fight.order == ["Ana", "Imp 0", "Imp 1"]
