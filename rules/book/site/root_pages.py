"""The files at the top of the site, which belong to no one language."""

import json
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from rules import games
from rules.book import pyodide, theme
from rules.book.language import Language, own_name, tag
from rules.book.site.publish import Files
from rules.book.site.report import Standing
from rules.narration.narrator import Narrator

TEMPLATES = Path(__file__).parent / "templates"


def pages(
    languages: Mapping[str, Language],
    base_url: str,
    addresses: list[str],
    progress: dict[str, Standing],
) -> Files:
    @cache
    def narrator(code: str) -> Narrator:
        languages[code].compile()  # one that was left as it is may not be in the cache
        return languages[code].narrator()

    templates = Environment(
        loader=FileSystemLoader([TEMPLATES, theme.FOLDER]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
    )
    facts = {
        "languages": [(code, tag(code), own_name(code)) for code in languages],
        "base_url": base_url,
        "pages": addresses,
        "progress": progress,
        "licences": pyodide.licences(),
        "t": lambda code, key: narrator(code).say(key, {}).text,
    }
    names = ["index.html", "404.html", "status.html", "licences.html"]
    names += ["sitemap.xml"] * bool(base_url)
    files: Files = {name: templates.get_template(name).render(facts).encode() for name in names}
    files["encounter.schema.json"] = json.dumps(games.schema()).encode()
    return files | {".nojekyll": b""}  # or GitHub Pages drops the _static folders
