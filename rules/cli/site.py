"""`rulebook build` and `rulebook serve`."""

from pathlib import Path
from typing import Any

from rules.cli.parsing import command
from rules.project import Project


def register(commands: Any) -> None:
    serving, building = command(commands, serve), command(commands, build)
    serving(
        "--port", type=int, default=8000, metavar="N", help="default 8000; 0 takes any free port"
    )
    building("--out", type=Path, default=Path("site"), metavar="DIR", help="where to write (site)")
    building("--base-url", default="", metavar="URL", help="the site's address, for a sitemap")
    building("--strict", action="store_true", help="fail if the table or a translation is lacking")
    building("--epub", action="store_true", help="also make the book as EPUB")
    building("--pdf", action="store_true", help="also make it as PDF; needs the pdf extra")
    for option in (serving, building):
        option("--lang", action="append", metavar="L", help="only this language; can be repeated")
        option("--pyodide", type=Path, metavar="DIR", help="take Pyodide from here, not from npm")


def build(
    out: Path,
    lang: list[str] | None,
    base_url: str,
    pyodide: Path | None,
    strict: bool,
    epub: bool,
    pdf: bool,
) -> None:
    """Build the static site."""
    from rules.book.site.build import Site

    formats = ("epub",) * epub + ("pdf",) * pdf
    Site.plan(Project.find(), out, lang, base_url, pyodide, formats, strict=strict).build()
    print(f"The site is in {out}")


def serve(lang: list[str] | None, port: int, pyodide: Path | None) -> None:
    """Build the book, serve it on this computer, and rebuild on each save."""
    from rules.book.preview.watching import serve

    serve(Project.find(), lang, port, pyodide)
