"""Imported once by the process that builds are forked from, so that each starts at once."""

import gc
from contextlib import suppress
from importlib import import_module

from sphinx.application import builtin_extensions

from rules import games
from rules.book import fingerprints

MODULES = (*builtin_extensions, "myst_parser.sphinx_ext.main", "pygments.lexers.python")

fingerprints.of_code()
for module in MODULES:
    import_module(module)
with suppress(Exception):  # the build will meet the same mistake, and report it
    import_module("rules.book.extension")
    import_module("rules.cli")
    import_module("rules.book.extension.drawing").coloured(">>> 1", "pycon")  # compiles the lexers
    for system in games.systems():
        import_module(f"rules.{system}.stock")
gc.freeze()
