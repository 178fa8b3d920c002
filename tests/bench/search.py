"""Our search beside stock Sphinx and Pagefind, on the same pages and queries. Takes a built site.

Stock Sphinx lands on pages, so it is credited for the right page. Pagefind is scored both ways.
`--speed` or `--quality` runs only that part.
"""

import gzip
import json
import re
import shutil
import subprocess
import sys
from pathlib import Path
from statistics import quantiles
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.browser import searching
from tests.browser.tools import hosting, launch
from tests.support import LANGUAGES, ROOT

STOCK = """
from sphinx.cmd.build import main
from rules.book.extension.builder import PagesBuilder
PagesBuilder.search = True
main({arguments!r})
"""
SPHINX = """async (query) => {
  const found = Search._performSearch(...Search._parseQuery(query));
  return [...new Set(found.reverse().map(([page]) => page + ".html"))].slice(0, 3);
}"""
PAGEFIND = """async (query) => {
  const { results } = await (await import("./pagefind/pagefind.js")).search(query);
  const pages = await Promise.all(results.slice(0, 3).map((one) => one.data()));
  const best = (page) => page.sub_results.toSorted((a, b) => b.locations.length - a.locations.length)[0];
  return pages.map((page) => [page.raw_url.slice(1), best(page)?.anchor?.id]);
}"""
KEYSTROKE = """async (text) => {
  const input = document.getElementById("q");
  input.value = text;
  const start = performance.now();
  input.dispatchEvent(new Event("input"));
  await Promise.resolve();
  document.body.offsetHeight;
  return performance.now() - start;
}"""


def rivals(site, folder, language):
    arguments = ["-q", str(ROOT / "docs"), str(folder / "sphinx"), "-D", f"language={language}"]
    subprocess.run([sys.executable, "-c", STOCK.format(arguments=arguments)], check=True)
    scripts = [
        "documentation_options",
        "doctools",
        "sphinx_highlight",
        "searchtools",
        "language_data",
        "../searchindex",
    ]
    tags = "".join(f'<script src="_static/{name}.js"></script>' for name in scripts)
    (folder / "sphinx/blank.html").write_text(f'<meta charset="utf-8">{tags}')
    shutil.copytree(site / language, folder / "pagefind")
    for page in (folder / "pagefind").rglob("*.html"):  # Pagefind takes a heading's own id
        html = re.sub(
            r'<section([^>]*) (id="[^"]+")>\s*<h2',
            r"<section\1><h2 \2",
            page.read_text(encoding="utf-8"),
        )
        page.write_text(html, encoding="utf-8")
    index = [
        "npx",
        "-y",
        "pagefind@1.6.0",
        "--site",
        folder / "pagefind",
        "--root-selector",
        "main",
        "--exclude-selectors",
        ".code",
    ]
    subprocess.run(index, check=True, capture_output=True)


def compare(browser, site, address, language, scratch):
    page_of = {
        one["id"]: one["url"].partition("#")[0]
        for one in json.loads((site / "en/rules.json").read_bytes())
    }
    rivals(site, scratch / language, language)
    ours, sphinx, pagefind = (
        browser.new_context(service_workers="block").new_page() for _ in range(3)
    )
    with hosting(scratch / language) as theirs:
        ours.goto(f"{address}{language}/search.html")
        sphinx.goto(f"{theirs}sphinx/blank.html")
        pagefind.goto(f"{theirs}pagefind/about.html")
        pagefind.evaluate(
            "(base) => document.head.append(Object.assign(document.createElement('base'), { href: base }))",
            f"{theirs}pagefind/",
        )
        for half in searching.HALVES:
            queries, missed = (
                searching.queries(language, half),
                searching.misses(ours, language, half),
            )
            score = {
                "ours": len(queries) - len(missed),
                "Sphinx page": 0,
                "Pagefind page": 0,
                "Pagefind rule": 0,
            }
            for query, right in queries.items():
                pages, found = {page_of[id] for id in right}, pagefind.evaluate(PAGEFIND, query)
                score["Sphinx page"] += bool(pages & set(sphinx.evaluate(SPHINX, query)))
                score["Pagefind page"] += any(page in pages for page, _ in found)
                score["Pagefind rule"] += any(anchor in right for _, anchor in found)
            print(language, half, f"of {len(queries)}:", score, "missed:", list(missed))


def speed(browser, site, address, language):
    page = browser.new_context(service_workers="block").new_page()
    page.goto(f"{address}{language}/dnd4e/ready.html")
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
    page.fill("#q", "d20")
    page.wait_for_selector(".hits a")
    typed = [
        query[:end]
        for query in searching.queries(language, "held-out")
        for end in range(1, len(query) + 1)
    ]
    times = [page.evaluate(KEYSTROKE, text) for text in typed]
    size = len(gzip.compress((site / language / "_static/search.json").read_bytes()))
    cuts = quantiles(times, n=100)
    print(
        f"{language}: keystroke median {cuts[49]:.0f} ms, 95th {cuts[94]:.0f} ms, slowest {max(times):.0f} ms; index {size / 1000:.0f} KB"
    )


if __name__ == "__main__":
    site = Path(sys.argv[1]).resolve()
    with hosting(site) as address, sync_playwright() as playwright, TemporaryDirectory() as scratch:
        browser = launch(playwright)
        for language in () if "--quality" in sys.argv else LANGUAGES:
            speed(browser, site, address, language)
        for language in () if "--speed" in sys.argv else LANGUAGES:
            compare(browser, site, address, language, Path(scratch))
