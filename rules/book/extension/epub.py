"""Sphinx's EPUB builder, with what it takes for the book to pass epubcheck."""

import re
import shutil
from collections.abc import Iterator
from typing import Any
from uuid import NAMESPACE_URL, uuid5

from sphinx.application import Sphinx
from sphinx.builders.epub3 import Epub3Builder
from sphinx.util.typing import ExtensionMetadata

from rules.book import fingerprints
from rules.book.language import tag

SHEETS = ("ebook.css", "epub.css", "basic.css", "pygments.css")


class BookBuilder(Epub3Builder):
    def get_outdated_docs(self) -> Iterator[str]:
        """All, into an empty folder: pages show parts of others, and all there gets packed."""
        shutil.rmtree(self.outdir)
        self.outdir.mkdir()
        return iter(self.env.found_docs)

    def copy_static_files(self) -> None:
        """The site's own sheets use CSS that readers do not know, and no page here wants them."""
        super().copy_static_files()
        for path in fingerprints.files_in(self.outdir / "_static"):
            if path.name not in SHEETS and path.suffix != ".png":
                path.unlink()

    def content_metadata(self) -> dict[str, Any]:
        # The same for each edition, so that a reader's library takes a new one as an update.
        identifier = uuid5(NAMESPACE_URL, f"combat-rulebook/{self.config.language}").urn
        ours = {"id": identifier, "uid": "identifier", "lang": tag(self.config.language)}
        return super().content_metadata() | ours

    def toc_metadata(self, *args: Any) -> dict[str, Any]:
        return super().toc_metadata(*args) | {"uid": self.content_metadata()["id"]}

    def build_content(self) -> None:
        """Sphinx's template cannot declare a page's drawings, nor leave out what is unknown."""

        def declared(item: re.Match[str]) -> str:
            drawn = b"<svg" in (self.outdir / item[1]).read_bytes()
            return item[0] + ' properties="svg"' * drawn

        super().build_content()
        package = self.outdir / "content.opf"
        text = re.sub(r" *<dc:\w+>unknown</dc:\w+>\n", "", package.read_text(encoding="utf-8"))
        text = re.sub(r'href="([^"]+)" media-type="application/xhtml\+xml"(?= />)', declared, text)
        package.write_text(text, encoding="utf-8")


def setup(app: Sphinx) -> ExtensionMetadata:
    app.add_builder(BookBuilder, override=True)
    return {"parallel_read_safe": True}
