"""The Sphinx theme of the book and the manual, and the contents that its drawer lists."""

import html
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment
from sphinx.util.typing import ExtensionMetadata

from rules.narration.narrator import Narrator

NAME = "rulebook"
FOLDER = Path(__file__).parent


@dataclass(frozen=True)
class Branch:
    page: str
    title: str
    children: list["Branch"]
    open: bool  # the page being read is this one, or lies under it


def branch(env: BuildEnvironment, page: str, reading: str) -> Branch:
    below = (one for one in env.toctree_includes.get(page, ()) if one in env.titles)
    children = [branch(env, one, reading) for one in below]
    holds = page == reading or any(child.open for child in children)
    return Branch(page, env.titles[page].astext(), children, holds)


def _context(
    app: Sphinx, page: str, template: str, context: dict[str, Any], doctree: object
) -> None:
    context["tree"] = branch(app.env, app.config.root_doc, page)
    context.setdefault("t", lambda key: html.escape(Narrator().say(key, {}).text))


def setup(app: Sphinx) -> ExtensionMetadata:
    app.add_html_theme(NAME, str(FOLDER))
    app.connect("html-page-context", _context)
    return {"parallel_read_safe": True}
