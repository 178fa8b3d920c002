from rules.akasha import Board, Cast, Charge, Damage, Defend, Free, Meditate, Spell
from rules.akasha.stock import duel, foe, hero, start


def test_a_slow_spell_lapses_with_the_next_turn():
    fight = duel(Spell("meteor", mana=11), 6, role="caster", mana=20)
    for name in ("Thug", "Mira", "Thug"):
        fight.end_turn(name)
    assert fight.why_not("Mira", Cast()).reason == "not-preparing"


def test_with_no_lockout_a_charge_into_an_escape_zone_starts_a_flight():
    setup = dict(board=Board(escape=["yard"]), rulings={"akasha.lockout.scope": "off"})
    fight = start(hero("Mira", "gate"), foe("Thug"), **setup)
    fight.do("Mira", Charge("Thug"), dice=[3, 4, 4])
    assert fight["Mira"].fleeing == 3


def test_meditating_drops_a_defence():
    fight = duel(Defend(), ap=8, meditation_die=4)
    fight.do("Mira", Meditate())
    assert not fight["Mira"].defending


def test_the_dying_take_no_narrative_action():
    fight = start(hero("Mira"))
    fight.gm(Damage("Mira", 30))
    assert fight.why_not("Mira", Free("shout")).reason == "cannot-act"
