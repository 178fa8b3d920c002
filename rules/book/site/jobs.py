"""Sphinx runs, each in a process of its own."""

import gc
import io
import multiprocessing
import os
import pickle
import re
import shutil
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from importlib import import_module
from multiprocessing.connection import Connection, wait
from pathlib import Path
from typing import Any

from rules.book import fingerprints
from rules.book.site import ebooks
from rules.project import PACKAGE, CheckFailed


@dataclass(frozen=True)
class Job:
    """Builds `source` into `folder / builder`."""

    name: str
    source: Path
    folder: Path
    builder: str = "html"
    settings: dict[str, Any] = field(default_factory=dict)

    @property
    def output(self) -> Path:
        return self.folder / self.builder

    @property
    def locales(self) -> Path:
        """Where the extension compiles the catalogs."""
        return self.folder / "doctrees" / "locales"

    @property
    def messages(self) -> Path:
        return self.folder / "messages.pickle"

    def run(self) -> str:
        """What went wrong, if anything did. Warnings count."""
        from sphinx.application import Sphinx
        from sphinx.util.docutils import docutils_namespace, patch_docutils

        warnings, trees = io.StringIO(), self.folder / "doctrees"
        try:
            with patch_docutils(self.source), docutils_namespace():
                app = Sphinx(
                    self.source, self.source, self.output, trees, self.builder, self.settings,
                    status=None, warning=warnings,
                )  # fmt: skip
                app.build()
            if self.builder == "singlehtml":
                ebooks.print_pdf(self.output)
            if pages := app.env.domaindata.get("rulebook", {}).get("pages"):
                found = {name: (page.messages, page.names) for name, page in pages.items()}
                self.messages.write_bytes(pickle.dumps(found))
        except Exception as error:  # an edited page or rule can break a build in any way
            warnings.write(f"{error}\n" if "sphinx" in str(type(error).__mro__) else f"{error!r}\n")
        if problems := re.sub(r"\x1b\[[\d;]*m", "", warnings.getvalue()).strip():
            # Sphinx warns only about what it has just read, so a half-good cache would hide this.
            shutil.rmtree(self.folder, ignore_errors=True)
        return problems


class Overtaken(Exception):
    """A newer save has made the build pointless."""


def processes() -> Any:
    """Forks of a warm process, unless the code has been edited since that loaded it."""
    unchanged = fingerprints.of_code() == fingerprints.of_folder(PACKAGE)
    if not (unchanged and "forkserver" in multiprocessing.get_all_start_methods()):
        return multiprocessing.get_context("spawn")
    multiprocessing.set_forkserver_preload(["rules.book.site.preload"])
    import_module("multiprocessing.forkserver").ensure_running()
    return multiprocessing.get_context("forkserver")


def _report(job: Job, pipe: Connection) -> None:
    gc.set_threshold(200_000)  # Sphinx keeps nearly all that it makes, so looking is a waste
    pipe.send(job.run())


def run_all(jobs: list[Job], overtaken: Callable[[], bool] = bool) -> Iterator[Job]:
    """Yields each job as it finishes. All are stopped as soon as `overtaken` says so."""
    context: Any = processes() if jobs else multiprocessing
    waiting, problems = list(jobs), dict[str, None]()
    running: dict[Any, tuple[Job, multiprocessing.Process]] = {}
    try:
        while waiting or running:
            # A few more workers than cores keeps every core busy to the end.
            while waiting and len(running) < 3 * (os.cpu_count() or 1):
                job, (ours, theirs) = waiting.pop(0), context.Pipe(duplex=False)
                running[ours] = job, context.Process(target=_report, args=(job, theirs))
                running[ours][1].start()
                theirs.close()
            if overtaken():
                raise Overtaken
            for pipe in wait(list(running), timeout=0.05):
                job, _ = running.pop(pipe)
                if problem := _received(pipe, job):
                    problems[problem] = None
                else:
                    yield job
    finally:
        for _, process in running.values():
            process.kill()
            process.join()
    if problems:
        raise CheckFailed("\n".join(problems))


def _received(pipe: Any, job: Job) -> str:
    try:
        return str(pipe.recv())
    except EOFError:
        return f"The build of {job.name} stopped unexpectedly."
