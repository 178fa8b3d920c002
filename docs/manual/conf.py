"""The manual is in English only, and is built once."""

import warnings
from typing import Any

from sphinx.application import Sphinx

# sphinx-autodoc-typehints uses a call that Sphinx 10 drops. We are on 9.
warnings.filterwarnings("ignore", module="sphinx_autodoc_typehints")

project = html_title = "The Combat Rulebook: manual"
extensions = ["myst_parser", "sphinx.ext.autodoc", "sphinx_autodoc_typehints", "rules.book.theme"]
autodoc_member_order = "bysource"
always_document_param_types = True
always_use_bars_union = True

html_theme = "rulebook"
html_copy_source = False
html_show_copyright = False
html_use_index = html_domain_indices = False


def _skip(app: Sphinx, what: str, *details: Any) -> bool | None:
    """A command's methods are for the engine to call."""
    module = app.env.current_document.autodoc_module
    return True if what == "class" and module != "rules.core.encounter" else None


def setup(app: Sphinx) -> None:
    app.connect("autodoc-skip-member", _skip)
