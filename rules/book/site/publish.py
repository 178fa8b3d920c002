"""Putting a finished site into its folder, touching only files that a build wrote."""

import json
from pathlib import Path, PurePosixPath

from rules.book import fingerprints
from rules.project import PACKAGE, Project, ProjectError, write_atomically

Files = dict[str, Path | bytes]  # by address within the site
MANIFEST = ".rulebook-files"


def content(file: Path | bytes) -> bytes:
    return file if isinstance(file, bytes) else file.read_bytes()


def tree(prefix: str, folder: Path) -> Files:
    found = (path for path in fingerprints.files_in(folder) if path.suffix != ".map")
    return {f"{prefix}/{path.relative_to(folder).as_posix()}": path for path in found}


def written(out: Path) -> set[str]:
    try:
        names = json.loads((out / MANIFEST).read_text(encoding="utf-8"))
        paths = (PurePosixPath(name) for name in names)
        return {str(path) for path in paths if not path.is_absolute() and ".." not in path.parts}
    except FileNotFoundError:
        return set()
    except (ValueError, TypeError):
        raise ProjectError(f"{out / MANIFEST} is damaged. Build into an empty folder.") from None


def check_destination(project: Project, out: Path) -> None:
    if out.exists() and not out.is_dir():
        raise ProjectError(f"{out} is a file. --out needs a folder.")
    if any(out.is_relative_to(one.resolve()) for one in (project.docs, project.locales, PACKAGE)):
        raise ProjectError(f"{out} is among the book's sources. Choose another folder.")


def replace(out: Path, files: Files, keep: tuple[str, ...] = ()) -> None:
    """Make `out` hold `files`. Of our earlier files, only those in the folders `keep` stay."""
    old = written(out)
    update(out, files)
    gone = {name for name in old - set(files) if name.partition("/")[0] not in keep}
    for name in gone:
        (out / name).unlink(missing_ok=True)
        for folder in (out / parent for parent in PurePosixPath(name).parents[:-1]):
            if folder.is_dir() and not any(folder.iterdir()):
                folder.rmdir()
    _record(out, (old | set(files)) - gone)


def update(out: Path, files: Files) -> None:
    ours = written(out)
    fresh = {name: content(file) for name, file in files.items()}
    changed = {
        name: data
        for name, data in fresh.items()
        if not (out / name).is_file() or (out / name).read_bytes() != data
    }
    for name in changed:
        blockers = [
            out / parent for parent in PurePosixPath(name).parents if (out / parent).is_file()
        ]
        if blockers or (name not in ours and (out / name).exists()):
            taken = blockers[0] if blockers else out / name
            raise ProjectError(f"{taken} is not from a build. Move it, or choose another folder.")
    _record(out, ours | set(files))  # first, so that an interrupted build still owns its files
    # A service worker announces a new edition, so it goes last.
    for name in sorted(changed, key=lambda name: name.endswith("/sw.js")):
        write_atomically(out / name, changed[name])


def _record(out: Path, names: set[str]) -> None:
    if names != written(out):
        write_atomically(out / MANIFEST, json.dumps(sorted(names), indent=0).encode())
