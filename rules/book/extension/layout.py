"""Puts first what a reader came for: a game's chapters, and a rule before its examples."""

from typing import Any

from docutils import nodes
from sphinx import addnodes
from sphinx.transforms import SphinxTransform
from sphinx.transforms.i18n import Locale

from rules.book.extension.directives import drawn

HOSTS = {"rule", "clarification", "reading"}


class ListChapters(SphinxTransform):
    """A visible toctree is drawn as chapters, above the page's rules."""

    default_priority = Locale.default_priority + 2  # its caption is translated by now

    def apply(self, **kwargs: Any) -> None:
        first = next((one for one in self.document.findall(nodes.section) if "entry" in one), None)
        for tree in list(self.document.findall(addnodes.toctree)):
            if not tree["hidden"]:
                tree["hidden"] = True
                chapters = drawn(
                    template="chapters", pages=tree["includefiles"], caption=tree["caption"]
                )
                follower = tree.parent if first is None else first
                follower.parent.insert(follower.parent.index(follower), chapters)


def fold_examples(doctree: nodes.document) -> None:
    """Each rule, clarification and reading shows its first example, and folds the rest."""
    for host in [one for one in doctree.findall(nodes.Element) if HOSTS & set(one["classes"])]:
        boxes = (one for one in host.children if isinstance(one, nodes.container))
        if rest := [box for box in boxes if "example" in box["classes"]][1:]:
            place = host.index(rest[0])
            for box in rest:
                host.remove(box)
            opening = drawn(template="more-examples", folded=[box["entry"]["id"] for box in rest])
            host[place:place] = [opening, *rest, nodes.raw("", "</details>", format="html")]
