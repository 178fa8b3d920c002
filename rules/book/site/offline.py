"""Each language's service worker, which keeps one whole edition for use with no network."""

import hashlib
import json
from pathlib import Path

from rules.book.site.publish import Files, content

SCRIPT = Path(__file__).parent / "sw.js"
DOWNLOADS = (".pdf", ".epub", ".inv")


def worker(language: str, files: Files) -> Files:
    kept = {
        name: content(file) for name, file in sorted(files.items()) if not name.endswith(DOWNLOADS)
    }
    total = hashlib.sha256()
    for name, data in kept.items():
        total.update(name.encode() + data)
    edition = {"id": total.hexdigest()[:16], "files": [name.partition("/")[2] for name in kept]}
    script = f"const EDITION = {json.dumps(edition)};\n{SCRIPT.read_text(encoding='utf-8')}"
    return {f"{language}/sw.js": script.encode()}
