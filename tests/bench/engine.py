"""Start-up, scaling, and how quickly a file past the limits is refused."""

import json
import random
import tracemalloc
from statistics import median
from time import perf_counter

import rules
from rules.core.file import limits
from tests.random_fights import attempt, new_fight, random_step
from tests.support import helia, rulebook


def timed(work, runs=5):
    def once():
        start = perf_counter()
        work()
        return perf_counter() - start

    return median(once() for _ in range(runs))


def long_fight(steps, system="dnd4e"):
    chance = random.Random(1)
    fight = new_fight(system, chance, size=20, hp=50_000, ruled=False)
    while len(fight.record.history) < steps:
        attempt(fight, random_step(fight, chance, gm=0))
    return fight.save()


def peak(text):
    tracemalloc.start()
    rules.load(text)
    _, most = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return most


def main():
    for language in ("en", "ko"):
        took = timed(
            lambda lang=language: rulebook(
                "replay", "-", "--lang", lang, stdin=json.dumps(helia())
            ),
            11,
        )
        print(f"replay of Helia in {language}: {took:.2f} s")
    print(f"locales check: {timed(lambda: rulebook('locales', 'check')):.2f} s")

    short, long = long_fight(1000), long_fight(10_000)
    # Turn about, and for like spans of time, so that the machine's drift falls on both alike.
    pairs = [
        (timed(lambda: [rules.load(short).round for _ in range(10)], 1) / 10, timed(lambda: rules.load(long), 1))
        for _ in range(3)
    ]  # fmt: skip
    quick, slow = map(median, zip(*pairs, strict=True))
    print(f"1,000 steps: {quick:.2f} s; ten times the steps: {slow / quick:.1f}x the time", end="")
    print(f", {peak(long) / peak(short):.1f}x the memory")

    step = {"by": "Helia", "do": "move", "path": [[1, 2], [2, 2]]}
    oversized = {
        "size": b" " * 50_000_000,
        "nesting": b"[]," * 1_600_000 + b"[" * 99,
        "combatants": json.dumps(helia() | {"combatants": helia()["combatants"] * 9000}),
        "board": json.dumps(helia() | {"board": {"walls": [[1, 1]] * 500_000}}),
        "steps": json.dumps(helia() | {"steps": [step] * 80_000}),
        "the last step's path": json.dumps(
            helia() | {"steps": [step] * (limits.STEPS - 1) + [step | {"path": [[0, 0]] * 201}]}
        ),
    }
    for name, source in oversized.items():
        start = perf_counter()
        try:
            rules.load(source)
        except rules.Unreadable as error:
            print(f"past the limit on {name}: {error.reason} in {perf_counter() - start:.2f} s")


if __name__ == "__main__":
    main()
