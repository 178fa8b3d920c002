"""Akasha: spells, meditation and statuses."""

import pytest

from rules.akasha import (
    Ability,
    Apply,
    Begin,
    Cast,
    CatchBreath,
    Defend,
    Effect,
    EndFight,
    Meditate,
    Psionics,
    Ram,
    SpecialAttack,
    Spell,
    SwitchWeapon,
)
from rules.akasha.stock import rolled
from tests.akasha.scenes import duel, marks, why
from tests.asking import told

CASTER = dict(role="caster", mana=20)


@pytest.mark.parametrize(
    ("face", "result", "left"),
    [
        (20, "mastery", 13),
        (19, "thrifty", 16),
        (17, "thrifty", 16),
        (16, "success", 13),
        (6, "failure", 13),
    ],
)
def test_what_a_casting_costs(face, result, left):
    fight = duel(**CASTER)
    fight.do("Mira", Spell("bolt", 7), [face])
    assert (rolled(fight), fight["Mira"].budget()) == ([result], {"ap": 24, "mana": left})
    assert told(fight, "spends-mana") == [dict(by="Mira", amount=20 - left, left=left)]
    assert told(fight, "spell-bonus") == [{"spell": "bolt", "bonus": 2}] * (face == 20)


def test_a_slow_spell_is_cast_once_for_no_more_ap_if_the_mana_is_still_there():
    fight = duel(**CASTER)
    fight.do("Mira", Spell("storm", 11), [8])
    fight.end_turn("Thug")
    assert marks(fight) == {"preparing": {"spell": "storm"}}
    fight.do("Mira", Spell("bolt", 10), [13])
    assert why(fight, Cast()) == "spell: no-mana"
    fight.undo()
    fight.do("Mira", Cast(), [13])
    assert (marks(fight), fight["Mira"].budget()) == ({}, {"ap": 30, "mana": 9})
    assert why(fight, CatchBreath()) == "ap: needs-whole-turn"


def test_a_lost_spell_is_back_for_the_next_fight():
    fight = duel(**CASTER)
    fight.do("Mira", Spell("storm", 11), [3])
    fight.accept("Mira", "lose-spell")
    assert (why(fight, Spell("storm", 11)), why(fight, Spell("bolt", 20))) == (
        "spell: spell-lost",
        None,
    )
    fight.gm(EndFight())
    fight.gm(Begin())
    assert why(fight, Spell("storm", 11)) is None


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
    assert (fight["Mira"].budget(), marks(fight)) == (
        {"ap": 0, resource: 4 + amount},
        {"meditating": {}},
    )
    assert told(fight, "meditates")[0]["amount"] == amount
    fight.end_turn("Thug")
    assert marks(fight) == {}


@pytest.mark.parametrize(
    ("command", "dice", "choice"),
    [
        (Defend(), [], None),
        (Meditate(), None, None),
        (SwitchWeapon(), [], None),
        (Ram("gate"), [4], None),
        (Spell("storm", 11), [4], None),
        (Ability(), [1], "winded"),
    ],
)
def test_no_stance_outlasts_the_fight(command, dice, choice):
    fight = duel(driving=True, meditation_die=4, **CASTER)
    fight.do("Mira", command, dice)
    if choice:
        fight.accept("Mira", choice)
    assert marks(fight)
    fight.gm(EndFight())
    assert (marks(fight), fight["Mira"].rammed) == ({}, False)


@pytest.mark.parametrize(
    ("face", "hp", "rounds"),
    [(20, 30, []), (17, 26, []), (13, 26, [1]), (6, 26, [3]), (5, 26, [6])],
)
def test_resisting_sets_the_damage_and_the_length_of_that_attack_alone(face, hp, rounds):
    fight = duel()
    fight.gm(SpecialAttack("Mira", "poison", 3, 4))
    assert told(fight, "special-attack") == [{"target": "Mira", "effect": "poison"}]
    fight.accept("Mira", dice=[face])
    fight.gm(SpecialAttack("Mira", "curse", 2))
    fight.decline("Mira")
    assert (fight["Mira"].hp, [one.rounds for one in fight["Mira"].effects]) == (hp, [*rounds, 2])


def test_a_status_that_you_have_is_neither_resisted_nor_renewed():
    fight = duel()
    fight.gm(Apply("Mira", Effect("poison", rounds=1)))
    fight.gm(SpecialAttack("Mira", "poison", 3, 4))
    assert (fight.offers, fight["Mira"].hp, len(fight["Mira"].effects)) == ([], 26, 1)
    assert told(fight, "effect")[0]["details"][0].facts == {"rounds": 1}


def test_effects_wear_off_with_their_bearers_turns():
    fight = duel()
    timed = [Effect(edge, until=f"target-turn-{edge}") for edge in ("start", "end")]
    for effect in (Effect("one", rounds=1), Effect("two", rounds=2), Effect("all"), *timed):
        fight.gm(Apply("Thug", effect))
    held = []
    for name in ("Mira", "Thug", "Mira", "Thug"):
        fight.end_turn(name)
        held.append(" ".join(effect.name for effect in fight["Thug"].effects))
    assert held == ["one two all end", "two all", "two all", "all"]
