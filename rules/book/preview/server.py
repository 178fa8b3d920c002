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


@dataclass
class Shown:
    """What the server and the builder share."""

    folder: Path
    error: str = ""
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
                "version": _version(Path(self.translate_path(page))),
                "error": self.shown.error,
            }
            self.reply(200, "application/json", json.dumps(state))
            return
        file = Path(self.translate_path(address.path + "index.html" * address.path.endswith("/")))
        if not os.path.exists(file):  # noqa: PTH110  # unlike pathlib's, it takes any name
            self.reply(404, "text/html", (self.shown.folder / "404.html").read_text("utf-8"))
        elif file.suffix == ".html":
            script = f'<script data-preview="{_version(file)}">{SCRIPT.read_text("utf-8")}</script>'
            self.reply(
                200, "text/html", file.read_text("utf-8").replace("</head>", f"{script}</head>", 1)
            )
        else:
            super().do_GET()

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


def _version(file: Path) -> str:
    try:
        return str(file.stat().st_mtime_ns)
    except (OSError, ValueError):
        return ""
