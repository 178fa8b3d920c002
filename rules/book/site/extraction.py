"""The English that the catalogs must hold, as Sphinx finds it in the pages."""

import pickle

from filelock import FileLock

from rules.book import fingerprints
from rules.book.site import jobs
from rules.catalogs.templates import Templates, beside_pages
from rules.project import Project


def lock(project: Project) -> FileLock:
    """One build at a time may use a project's cache."""
    project.cache.mkdir(parents=True, exist_ok=True)
    return FileLock(project.cache / "lock")


def templates(project: Project) -> Templates:
    job = jobs.Job("English", project.docs, project.cache / "extraction", "dummy")
    stamp = fingerprints.digest(fingerprints.of_code(), fingerprints.of_folder(project.docs))
    with lock(project):
        if not fingerprints.holds(job.folder / "stamp", stamp):
            list(jobs.run_all([job]))
            (job.folder / "stamp").write_text(stamp)
        return found_by(job)


def found_by(job: jobs.Job) -> Templates:
    pages = pickle.loads(job.messages.read_bytes())
    names = (name for _, names in pages.values() for name in names)
    return {page: messages for page, (messages, _) in pages.items()} | beside_pages(names)
