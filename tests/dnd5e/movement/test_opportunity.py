"""5e: opportunity attacks."""

import pytest

from rules.dnd5e import Apply, Effect, React
from tests.asking import told
from tests.dnd5e.scenes import AWAY, duel


@pytest.mark.parametrize(
    ("orc", "edition", "at"),
    [
        (dict(), "2014", (0, 0)),
        (dict(reach=10), "2014", (-1, 0)),
        (dict(reach=15), "2014", None),
        (dict(range=60), "2014", (0, 0)),
        (dict(surprised=True), "2014", None),
        (dict(side="party"), "2014", None),
        (dict(side="party"), "2024", (0, 0)),
    ],
)
def test_an_opportunity_comes_on_the_last_square_in_reach(orc, edition, at):
    fight = duel(foe=orc, rulings={"dnd5e.edition": edition})
    fight.do("Ana", AWAY)
    assert (len(fight.offers), fight["Ana"].at) == ((1, at) if at else (0, (-2, 0)))


@pytest.mark.parametrize(
    "spoil", [("Orc", React("shield")), (None, Apply("Orc", Effect("dark", condition="blinded")))]
)
def test_an_opportunity_needs_a_reaction_and_eyes(spoil):
    fight = duel()
    fight.do(*spoil)
    fight.do("Ana", AWAY)
    assert fight.offers == []


def test_a_mover_who_drops_stays_put():
    fight = duel(hp=5)
    fight.do("Ana", AWAY)
    fight.accept("Orc", dice=[15])
    assert (fight["Ana"].at, fight["Orc"].budget()["reaction"]) == ((0, 0), 0)
    assert told(fight, "opportunity") == [{"by": "Orc"}]
