"""A Sphinx extension that passes over editors' side files, and names a page that it cannot read."""

from collections.abc import Iterable
from pathlib import Path

from sphinx.application import Sphinx
from sphinx.config import Config
from sphinx.environment import BuildEnvironment
from sphinx.errors import SphinxError
from sphinx.util.typing import ExtensionMetadata

from rules.project import SIDE_FILES


def _exclude(app: Sphinx, config: Config) -> None:
    patterns = (folder + name for name in SIDE_FILES for folder in ("", "**/"))
    config.exclude_patterns = [*config.exclude_patterns, *patterns]


def not_utf8(paths: Iterable[Path]) -> str:
    """A page does not say how it is encoded, as a catalog does, so a guess could garble it."""
    faults = []
    for path in paths:
        try:
            path.read_bytes().decode()
        except UnicodeDecodeError as error:
            line = error.object.count(b"\n", 0, error.start) + 1
            faults.append(f"{path}:{line}: error: This file is not in UTF-8. Save it as UTF-8.")
    return "\n".join(faults)


def _require_utf8(app: Sphinx, env: BuildEnvironment, pages: list[str]) -> None:
    if faults := not_utf8(Path(env.doc2path(page)) for page in pages):
        raise SphinxError(faults)


def setup(app: Sphinx) -> ExtensionMetadata:
    app.connect("config-inited", _exclude)
    app.connect("env-before-read-docs", _require_utf8)
    return {"parallel_read_safe": True}
