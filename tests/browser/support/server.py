"""The server for browser tests and benchmarks. Like GitHub Pages, it has a sub-path and gzip.

Each reply is built as a value before it is sent, so that a test can cut, delay or alter it.
"""

import gzip
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from socketserver import ThreadingTCPServer
from sys import platform
from urllib.parse import unquote, urlsplit

# Our own table, as the system's may lack WebAssembly or call JavaScript plain text.
CONTENT_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".mjs": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
    ".zip": "application/zip",
}
ALREADY_COMPRESSED = {".png", ".whl", ".woff2", ".zip"}


@dataclass(frozen=True, eq=False, repr=False)
class Reply:
    status: HTTPStatus
    headers: dict[str, str]
    body: bytes = b""


NOT_FOUND = Reply(HTTPStatus.NOT_FOUND, {"Content-Type": CONTENT_TYPES[".txt"]}, b"Not found\n")


class SiteHandler(BaseHTTPRequestHandler):
    server: "SiteServer"

    def do_GET(self) -> None:
        self.send(self.reply())

    def do_HEAD(self) -> None:
        self.send_head(self.reply())

    def reply(self) -> Reply:
        url_path = unquote(urlsplit(self.path).path)
        file = self.server.file_at(url_path)
        if file is None:
            return NOT_FOUND
        headers = {
            "Content-Type": CONTENT_TYPES.get(file.suffix, "application/octet-stream"),
            # The page names every other file, so a fresh page is enough to show a new build.
            "Cache-Control": "no-cache" if file.suffix == ".html" else "max-age=600",
            "Vary": "Accept-Encoding",
        }
        body = file.read_bytes()
        accepts_gzip = "gzip" in self.headers.get("Accept-Encoding", "")
        if accepts_gzip and file.suffix not in ALREADY_COMPRESSED:
            headers["Content-Encoding"] = "gzip"
            body = _compress(body)
        return Reply(HTTPStatus.OK, headers, body)

    def send(self, reply: Reply) -> None:
        self.send_head(reply)
        self.wfile.write(reply.body)

    def send_head(self, reply: Reply) -> None:
        self.send_response(reply.status)
        for name, value in reply.headers.items():
            self.send_header(name, value)
        self.send_header("Content-Length", str(len(reply.body)))
        self.end_headers()

    def handle(self) -> None:
        # A browser hangs up in mid-download whenever a tab closes or reloads.
        with suppress(ConnectionError):
            super().handle()

    def log_message(self, format: str, *args: object) -> None:
        """Keep the terminal quiet."""


class SiteServer(ThreadingTCPServer):
    """Serves `folder` at `base_path`, which begins and ends with a slash."""

    daemon_threads = True
    request_queue_size = 64
    # On Windows this option would let two servers share a port without a word.
    allow_reuse_address = platform != "win32"

    def __init__(
        self,
        folder: Path,
        port: int = 0,
        *,
        base_path: str = "/",
        handler: type[SiteHandler] = SiteHandler,
    ) -> None:
        self.folder = folder.resolve()
        self.base_path = base_path
        super().__init__(("127.0.0.1", port), handler)

    @property
    def port(self) -> int:
        return self.server_address[1]

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}{self.base_path}"

    def file_at(self, url_path: str) -> Path | None:
        """Return the file that a URL's path names, or None if the site has no such file."""
        if not url_path.startswith(self.base_path):
            return None
        if url_path.endswith("/"):
            url_path += "index.html"
        try:
            file = (self.folder / url_path.removeprefix(self.base_path)).resolve()
            return file if file.is_relative_to(self.folder) and file.is_file() else None
        except (OSError, ValueError):  # a name that no file can have
            return None


@lru_cache(maxsize=32)
def _compress(content: bytes) -> bytes:
    return gzip.compress(content, compresslevel=6)
