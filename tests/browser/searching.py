"""The search queries, and how to score an engine on them.

All are model-written and model-labelled, without sight of the book's `:asks:`. Rank by the tuning
half only. `questions` and `keywords` are asked with a game chosen. `any-game` is asked with none, so
each game has an answer, and it is judged on the first three.
"""

import csv
from pathlib import Path
from typing import NamedTuple

HALVES = ("tuning", "held-out")
SETS = {"questions": 1, "keywords": 1, "any-game": 3}  # how many results are judged
UNCOVERED = "none"
FIRST = """async (queries) => {
  const input = document.getElementById("q"), firsts = [];
  for (const [game, text] of queries) {
    input.value = "";
    document.querySelector(`.filters button${game === "all" ? "" : `[value=${game}]`}`).click();
    input.value = text;
    input.dispatchEvent(new Event("input"));
    await new Promise((resolve) => queueMicrotask(resolve));
    const links = [...document.querySelectorAll("#search-results a")].slice(0, 3);
    firsts.push(links.map((a) => (a.pathname.endsWith("not-covered.html") ? "none" : a.hash.slice(1))));
  }
  return firsts;
}"""


class Query(NamedTuple):
    game: str
    text: str
    right: set[str]


def queries(name, language, half):
    with (Path(__file__).parent / f"queries/{name}-{language}.tsv").open(encoding="utf-8") as file:
        rows = [row for row in csv.DictReader(file, delimiter="\t") if row["half"] == half]
    return [Query(row["game"], row["query"], set(row["right answers"].split())) for row in rows]


def misses(page, name, language, half):
    """By query, what search.html gave in place of a right answer: entries' ids, or UNCOVERED."""
    asked = queries(name, language, half)
    page.wait_for_selector(".filters button")
    found = [ids[: SETS[name]] for ids in page.evaluate(FIRST, [one[:2] for one in asked])]
    return {
        one.text: ids for one, ids in zip(asked, found, strict=True) if not one.right & set(ids)
    }
