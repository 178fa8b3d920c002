"""Fights of random steps, most of them legal. Tests and benchmarks both play these."""

from importlib import import_module

from rules import games
from rules.core.command import GMCommand
from rules.core.errors import FightError
from rules.core.file import codec, schema
from rules.d20.grid import neighbours
from rules.dnd4e import Power, Trigger, TriggeredPower

WORDS = ["fog", "claws", "bow", "hide"]
ZONES = ["yard", "gate", "alley"]
RARE = {"end_fight", "remove", "set_hp", "reorder", "add"}
POWERS = dict(
    powers=[
        Power("claws", attacks=2),
        Power("bow", "ranged", range=9),
        Power("fog", "area", range=5, burst=1),
    ],
    triggered=[
        TriggeredPower("riposte", Trigger("attacks", "enemy"), "reaction", "attack"),
        TriggeredPower("sidestep", Trigger("adjacent", "enemy"), "interrupt", "shift", once=True),
    ],
)
EXTRAS = {
    "dnd4e": dict(surges=2, rogue=True, **POWERS),
    "dnd5e": dict(attacks=2, slots=2, bonus_actions=["hide"], range=30),
    "akasha": dict(ap=20, ranged=True, strength=9, mana=40, psi=30, meditation_die=4, driving=True, hidden=True),
}  # fmt: skip


def new_fight(system, chance, size=4, hp=25, ruled=True):
    module, stock = import_module(f"rules.{system}"), import_module(f"rules.{system}.stock")
    rulings = module.Encounter.game.rulings if ruled else {}
    combatants = []
    for n in range(size):
        own = dict(EXTRAS[system], side=["party", "foes"][n % 2], hp=hp, damage="1d6+1")
        if system == "akasha":
            place, own["role"] = ZONES[n // 3 % 2], ["caster", "psychic", "priest"][n % 3]
        else:
            place = (n % 5, n // 5 + n % 2 * (size < 6))
            own |= dict(monster=n % 2 == 1, surprised=chance.random() < 0.15)
        combatants.append(stock.hero(f"N{n}", place, **own))
    board = (
        module.Board(escape=["alley"]) if system == "akasha" else module.Board(difficult=[(1, 0)])
    )
    chosen = {id: chance.choice(ruling.options) for id, ruling in rulings.items()}
    return module.Encounter.begun(
        *combatants, board=board, rulings=chosen, seed=chance.randrange(99)
    )


def random_step(fight, chance, gm=0.15):
    state = fight.record.state
    if state.offers and chance.random() > gm:
        offer = chance.choice(state.offers)
        step = {
            "by": offer.to,
            "do": chance.choice(["accept", "accept", "decline"]),
            "offer": offer.kind,
        }
        return step | (
            {"choice": chance.choice(offer.choices)}
            if offer.choices and step["do"] == "accept"
            else {}
        )
    by = state.acting if chance.random() < 0.95 else chance.choice(list(state.combatants))
    by = None if chance.random() < gm else by
    commands = fight.commands(by)
    wanted = [do for do, closed in commands.items() if not closed or chance.random() < 0.1]
    wanted = [do for do in wanted if do not in RARE or chance.random() < 0.1] or list(commands)
    do = chance.choice(wanted + ["end_turn"] * (2 if by else 0))
    if do in ("accept", "decline"):
        return {"by": by, "do": do}
    command = codec.commands_of(fight.game, GMCommand if by is None else object)[do]
    step = _fill(schema.of_command(fight.game, command), "", state, by, chance)
    if do == "amend":
        step["combatant"]["name"] = chance.choice(list(state.combatants))
    if do == "set_ruling":
        ruling = chance.choice(list(fight.game.rulings.values()))
        step |= {"ruling": ruling.id, "option": chance.choice(ruling.options)}
    return step | ({"by": by} if by else {})


def _fill(form, key, state, by, chance):
    def again(form, key):
        return _fill(form, key, state, by, chance)

    names = list(state.combatants)
    if key == "path":
        path = [chance.choice(neighbours(state.combatants[by or chance.choice(names)].at))]
        for _ in range(chance.choice([0, 0, 1, 2])):
            path.append(chance.choice(neighbours(path[-1])))
        return [list(square) for square in path]
    if key == "trigger":
        more = chance.choice(
            [
                {"on": "moves"},
                {"on": "attacks"},
                {"on": "adjacent"},
                {"on": "called", "text": "fog"},
            ]
        )
        return more | {"who": chance.choice(["enemy", "ally"])}
    if "const" in form or "enum" in form:
        return chance.choice(form.get("enum") or [form["const"]])
    if variants := form.get("oneOf") or form.get("anyOf"):
        return again(chance.choice(variants), "")
    if "properties" in form:
        keys = (
            key for key in form["properties"] if key in form["required"] or chance.random() < 0.25
        )
        return {key: again(form["properties"][key], key) for key in keys}
    if "items" in form:
        return [again(form["items"], "") for _ in range(form["minItems"])]
    if form["type"] in ("integer", "boolean"):
        return chance.randint(1, 12) if form["type"] == "integer" else chance.random() < 0.5
    holds = {"combatant": names, "who": names, "zone": ZONES, "dice": ["d6", "3"]}
    return chance.choice(holds.get(form.get("x-holds"), WORDS))


def attempt(fight, step):
    """The error, if the step does not play."""
    try:
        fight.record.play(fight.record.read(step))
    except FightError as error:
        return error
    return None


SYSTEMS = games.systems()
