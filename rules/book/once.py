"""Work that is the same in every language. The first build to need it does it for them all."""

import pickle
from collections.abc import Callable
from contextvars import ContextVar
from functools import cache, wraps
from pathlib import Path
from typing import TypeVar

from filelock import FileLock

from rules.book import fingerprints
from rules.project import write_atomically

Result = TypeVar("Result")
Work = Callable[..., Result]

FOLDER = ContextVar[Path | None]("shared", default=None)


def for_all_languages(
    dumps: Callable[[object], bytes] = pickle.dumps,
) -> Callable[[Work[Result]], Work[Result]]:
    """Like `cache`, and shared among the processes that have the same `FOLDER`."""

    def share(work: Work[Result]) -> Work[Result]:
        @wraps(work)
        def shared(*args: str) -> Result:
            if not (folder := FOLDER.get()):
                return work(*args)
            kept = folder / fingerprints.digest(fingerprints.of_code(), work.__name__, *args)
            if not kept.exists():
                with FileLock(kept.with_suffix(".lock")).acquire(poll_interval=0.005):
                    if not kept.exists():
                        write_atomically(kept, dumps(work(*args)))
            result: Result = pickle.loads(kept.read_bytes())
            return result

        return cache(shared)

    return share
