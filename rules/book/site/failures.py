"""Why a Sphinx run failed, for whoever has to mend it."""

import errno
import os
import re
import traceback
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from rules.book import fingerprints
from rules.project import PACKAGE, ProjectError

if TYPE_CHECKING:
    from sphinx.application import Sphinx

FRAMES = 8  # the innermost; the outer ones are always Sphinx's


def check_encodings(sources: Iterable[Path]) -> None:
    """Names each such file once, whichever runs met it, and the package's sentences too."""
    from rules.book.sources import not_utf8

    files = {one for top in (*sources, PACKAGE) for one in fingerprints.files_in(top)}
    if faults := not_utf8(sorted(one for one in files if one.suffix in (".md", ".toml"))):
        raise ProjectError(faults)


def told(warnings: str, cache: Path) -> str:
    if (full := os.strerror(errno.ENOSPC)) in warnings:  # Sphinx says so once for every file
        return f"The build could not write to its cache, {cache}: {full}."
    return re.sub(r"\x1b\[[\d;]*m", "", warnings).strip()


class Witness:
    """Follows a run from page to page, since an error does not say which it was on."""

    page = ""

    def follow(self, app: "Sphinx") -> None:
        def turn_to(name: str) -> None:
            self.page = f"{app.env.doc2path(name)}: " if name in app.env.found_docs else ""

        app.connect("source-read", lambda _, name, text: turn_to(name), priority=0)
        app.connect("doctree-resolved", lambda _, tree, name: turn_to(name), priority=0)
        app.connect("html-page-context", lambda _, name, *rest: turn_to(name), priority=0)
        app.connect("env-updated", lambda _, env: turn_to(""), priority=0)
        app.connect("build-finished", lambda _, error: None if error else turn_to(""), priority=0)

    def account(self, error: BaseException) -> str:
        from sphinx.errors import SphinxError

        while isinstance(error, SphinxError) and error.__cause__:
            error = error.__cause__
        if isinstance(error, SphinxError | ProjectError):
            return str(error)
        if isinstance(error, OSError) and error.errno:
            return f"The build could not use {error.filename or 'its cache'}: {error.strerror}."
        lines = traceback.format_exception(error, limit=-FRAMES, chain=False)
        return f"{self.page}The build crashed.\n{''.join(lines)}"
