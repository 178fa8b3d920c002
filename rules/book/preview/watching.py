"""`rulebook serve`: the site on loopback, rebuilt on each save."""

import shutil
import signal
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from queue import Empty, SimpleQueue
from tempfile import TemporaryDirectory
from threading import Event, Thread

from watchfiles import watch

from rules.book.preview import server
from rules.book.site import jobs
from rules.book.site.build import Site
from rules.book.site.jobs import Overtaken
from rules.catalogs import check, po
from rules.project import PACKAGE, SIDE_FILES, Project, ProjectError, is_side_file, write_atomically

HEAD_START = 0.7  # seconds for the browser to reload before the processor gets busy again
STILL_OPEN = 90  # seconds since a page last asked; browsers slow a hidden tab's timers


class Preview:
    """Builds from a copy of the catalogs, which takes a save only if it has no error."""

    def __init__(self, project: Project, site: Site) -> None:
        self.project, self.site = project, site
        self.shown = server.Shown(site.out)
        self.saves: SimpleQueue[set[Path]] = SimpleQueue()
        self.broken: dict[Path, str] = {}

    def rebuild(self, saved: set[Path]) -> None:
        catalogs = {path for path in saved if path.is_relative_to(self.project.locales)}
        taken = {path for path in catalogs if path.suffix == ".po" and self.take(path)}
        mistakes = list(filter(None, self.broken.values()))
        self.shown.error = "\n".join(mistakes)
        try:
            for language in self.site.languages:
                if pages := self.pages_in_view(language, saved - catalogs | taken):
                    self.site.refresh(language, pages)
                    time.sleep(HEAD_START)
            # The other pages can wait for a translator who is already saving again.
            self.site.build(overtaken=lambda: saved == catalogs and not self.saves.empty())
            self.shown.whole = True
        except Overtaken:
            pass
        except (ProjectError, OSError) as error:
            self.shown.error = "\n".join([*mistakes, str(error)])
        if self.shown.error:
            print(self.shown.error, file=sys.stderr)

    def take(self, catalog: Path) -> bool:
        copy = self.site.project.locales / catalog.relative_to(self.project.locales)
        try:
            write_atomically(draft := copy.with_suffix(".draft"), catalog.read_bytes())
        except OSError:  # an editor may remove a file for a moment as it saves
            self.broken.pop(catalog, None)
            return False
        errors = (replace(one, path=catalog) for one in check.errors(po.read(draft)))
        self.broken[catalog] = "\n".join(map(str, errors))
        if self.broken[catalog]:
            draft.unlink()
        else:
            draft.replace(copy)
        return not self.broken[catalog]

    def pages_in_view(self, language: str, saved: set[Path]) -> list[str]:
        """What someone is waiting to see: the open pages, and those just saved."""
        locales = self.project.locales
        if all(
            one.is_relative_to(locales) and not one.is_relative_to(locales / language)
            for one in saved
        ):
            return []
        since = time.time() - STILL_OPEN
        return [
            page
            for page in self.project.pages
            if self.shown.open_pages.get(f"/{language}/{page}.html", 0) > since
            or self.project.catalog(language, page) in saved
        ]

    def watch(self, stop: Event) -> None:
        sources = (self.project.docs, self.project.locales, PACKAGE)
        for changes in watch(*sources, debounce=400, step=30, stop_event=stop):
            paths = (Path(path) for _, path in changes)
            if saved := {path for path in paths if not is_side_file(path.name)}:
                self.saves.put(saved)

    def follow(self) -> None:
        while True:
            try:
                saved = self.saves.get(timeout=0.5)  # on Windows, Ctrl-C cannot end a wait
            except Empty:
                continue
            while not self.saves.empty():
                saved |= self.saves.get()
            self.rebuild(saved)


def serve(
    project: Project, languages: Sequence[str] | None, port: int, pyodide: Path | None
) -> None:
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the folder is cleared up
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch, suppress(KeyboardInterrupt):
        copy = replace(project, catalogs=Path(scratch, "locales"))
        shutil.copytree(project.locales, copy.locales, ignore=shutil.ignore_patterns(*SIDE_FILES))
        preview = Preview(
            project, Site.plan(copy, Path(scratch, "site"), languages, pyodide_folder=pyodide)
        )
        with server.listen(preview.shown, port) as host:
            stop = Event()
            watcher = Thread(target=preview.watch, args=(stop,))
            watcher.start()
            try:
                jobs.processes()  # warms up now, even if this build has nothing to do
                preview.site.build_first()
                Thread(target=host.serve_forever, daemon=True).start()
                print(f"Serving the book at http://127.0.0.1:{host.server_port}/ (Ctrl+C stops)")
                preview.saves.put(set())  # for the other languages and the manual
                preview.follow()
            finally:
                stop.set()
                watcher.join()
