"""The manual is in English only, and is built once."""

import warnings
from typing import Any

from sphinx.application import Sphinx

from rules.narration.narrator import Narrator
from rules.project import PACKAGE

# sphinx-autodoc-typehints uses a call that Sphinx 10 drops. We are on 9.
warnings.filterwarnings("ignore", module="sphinx_autodoc_typehints")

project = html_title = "The Combat Rulebook: manual"
extensions = ["myst_parser", "sphinx.ext.autodoc", "sphinx_autodoc_typehints"]
autodoc_member_order = "bysource"
always_document_param_types = True
always_use_bars_union = True

html_theme = "furo"
templates_path = ["theme", str(PACKAGE / "book/theme")]
html_context = {"t": lambda key: Narrator().say(key, {}).text}
suppress_warnings = ["config.cache"]  # a function cannot be cached, and need not be
html_copy_source = False
html_show_copyright = False
html_use_index = html_domain_indices = False
pygments_dark_style = "github-dark"


def _skip(app: Sphinx, what: str, *details: Any) -> bool | None:
    """A command's methods are for the engine to call."""
    module = app.env.current_document.autodoc_module
    return True if what == "class" and module != "rules.core.encounter" else None


def setup(app: Sphinx) -> None:
    app.connect("autodoc-skip-member", _skip)
