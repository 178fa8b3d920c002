"""The preview's web server. Its pages ask it whether they have been rebuilt."""

import json
import os
import time
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import parse_qs, urlsplit

from rules.project import ProjectError

SCRIPT = Path(__file__).parent / "reload.js"
UNBUILT = "unbuilt"  # the version of a page that may yet come
WAITING = (
    '<!doctype html><html lang="en"><head><meta name="viewport" content="width=device-width">'
    "<title>Being built</title></head><p>This page is being built, and will open by itself.</p>"
)


@dataclass
class Shown:
    """What the server and the builder share."""

    folder: Path
    error: str = ""
    whole: bool = False  # at first there is only one language
    open_pages: dict[str, float] = field(default_factory=dict)  # when each last asked


def listen(shown: Shown, port: int) -> ThreadingHTTPServer:
    if port not in range(2**16):
        raise ProjectError(f"There is no port {port}. Try --port 0.")
    try:
        return Server(("127.0.0.1", port), partial(Handler, shown))
    except OSError as error:
        raise ProjectError(f"Cannot use port {port}: {error.strerror}. Try --port 0.") from None


class Server(ThreadingHTTPServer):
    request_queue_size = 64  # a page asks for its scripts all at once
    allow_reuse_address = os.name == "posix"  # Windows would share a port that is in use


class Handler(SimpleHTTPRequestHandler):
    def __init__(self, shown: Shown, *args: Any) -> None:
        self.shown = shown
        self.extensions_map = dict.fromkeys((".js", ".mjs"), "text/javascript")  # Windows errs here
        super().__init__(*args, directory=str(shown.folder))

    def do_GET(self) -> None:
        address = urlsplit(self.path)
        if address.path == "/__preview":
            page = parse_qs(address.query).get("page", ["/"])[0]
            page += "index.html" * page.endswith("/")
            self.shown.open_pages[page] = time.time()
            state = {
                "version": self.version(Path(self.translate_path(page))),
                "error": self.shown.error,
            }
            self.reply(200, "application/json", json.dumps(state))
            return
        file = Path(self.translate_path(address.path + "index.html" * address.path.endswith("/")))
        missing = not os.path.exists(file)  # noqa: PTH110  # unlike pathlib's, it takes any name
        if missing and (self.shown.whole or file.suffix != ".html"):
            self.reply(404, "text/html", (self.shown.folder / "404.html").read_text("utf-8"))
        elif file.suffix == ".html":
            version = UNBUILT if missing else self.version(file)
            script = f'<script data-preview="{version}">{SCRIPT.read_text("utf-8")}</script></head>'
            page = WAITING if missing else file.read_text("utf-8")
            self.reply(503 if missing else 200, "text/html", page.replace("</head>", script, 1))
        else:
            super().do_GET()

    def version(self, file: Path) -> str:
        try:
            return str(file.stat().st_mtime_ns)
        except (OSError, ValueError):
            return "" if self.shown.whole else UNBUILT

    def reply(self, status: int, kind: str, text: str) -> None:
        self.send_response(status)
        self.send_header("Content-Type", f"{kind}; charset=utf-8")
        self.send_header("Content-Length", str(len(text.encode())))
        self.end_headers()
        self.wfile.write(text.encode())

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-store")
        super().end_headers()

    def handle(self) -> None:
        with suppress(ConnectionError):  # the reader went to another page
            super().handle()

    def log_message(self, format: str, *args: Any) -> None:
        pass
