"""Saves random fights with their endings: `python -m tests.released.freeze COUNT FILE.jsonl.gz`.

Run it once on each release, before the rules change, and never again on the same file.
"""

import gzip
import json
import random
import sys
from pathlib import Path

import rules
from rules.core.file import schema
from rules.narration import report
from rules.narration.narrator import Narrator
from tests.random_fights import SYSTEMS, attempt, new_fight, random_step

STEPS = 110
COMBATANT = ("hp", "at", "zone", "ap", "status", "effects")
ATTACK = ("step", "by", "target", "total", "defence", "hit", "damage")


def ending(fight):
    """What must not change: the last state, every attack, and every die that was used."""
    end = report.outcome(fight.record, Narrator(fight.game.system))
    return {key: end[key] for key in ("round", "turn", "order", "offers", "refused")} | {
        "combatants": {
            name: [*map(one.get, COMBATANT), fight[name].budget()]
            for name, one in end["combatants"].items()
        },
        "attacks": [[*map(one.get, ATTACK)] for one in end["events"] if one["type"] == "attack"],
        "dice": sum(map(len, fight.record.faces_used().values())),
    }


def hard_step(fight, chance):
    """Chance alone gives few conditions, attacks and dying heroes."""
    target, source = chance.choices(fight.order, k=2)
    effect = schema.of_hint(fight.game, fight.game.effect)["properties"]
    draw = chance.random()
    if draw < 0.12:
        given = {key: chance.choice(effect[key]["enum"]) for key in ("condition", "until")}
        given |= {"name": given["condition"], "source": source}
        return {"do": "apply", "target": target, "effect": given}
    if draw < 0.17:
        do = "damage" if fight[target].hp > 0 else "heal"
        return {"do": do, "target": target, "amount": chance.randint(8, 24)}
    if draw < 0.4 and fight.turn:
        do = chance.choice(["melee", "shoot"]) if fight.game.system == "akasha" else "attack"
        return {"by": fight.turn, "do": do, "target": target}
    return random_step(fight, chance, gm=0.1)


def frozen(system, seed):
    chance = random.Random(seed)
    fight = new_fight(system, chance, size=chance.choice([4, 5, 6]))
    for _ in range(STEPS):
        attempt(fight, hard_step(fight, chance))
    text = fight.save()
    return {"encounter": json.loads(text), "ending": ending(rules.load(text))}


if __name__ == "__main__":
    fights = (frozen(system, seed) for system in SYSTEMS for seed in range(int(sys.argv[1])))
    lines = "".join(json.dumps(fight) + "\n" for fight in fights)
    Path(sys.argv[2]).write_bytes(gzip.compress(lines.encode(), mtime=0))
