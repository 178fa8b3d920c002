import pytest

from rules.dnd5e import Damage, EndFight, LongRest, Stabilize
from rules.dnd5e.stock import hero, start


def fallen():
    fight = start(hero("Ana", (0, 0)), hero("Bran", (1, 0)))
    fight.gm(Damage("Bran", 30))
    return fight


@pytest.mark.parametrize(
    ("blow", "status", "failures"),
    [
        (Damage("Bran", 0), "stable", 0),
        (Damage("Bran", 29), "dying", 1),
        (Damage("Bran", 1, critical=True), "dying", 2),
        (Damage("Bran", 30), "dead", 0),
    ],
)
def test_damage_to_the_stable(blow, status, failures):
    fight = fallen()
    fight.do("Ana", Stabilize("Bran"), [10])
    fight.gm(blow)
    assert (fight["Bran"].status, fight["Bran"].death_saves[1]) == (status, failures)


def test_nobody_rests_while_someone_is_dying_and_the_stable_gain_only_one_point():
    fight = fallen()
    fight.gm(EndFight())
    assert fight.why_not(None, LongRest()).reason == "still-dying"
    fight.undo()
    fight.do("Ana", Stabilize("Bran"), [10])
    fight.gm(EndFight())
    fight.gm(LongRest(), [4])
    assert fight["Bran"].hp == 1
