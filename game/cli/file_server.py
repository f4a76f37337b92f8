"""The server behind `serve`: the standard library's file server, set up for the site."""

import errno
import sys
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler
from pathlib import Path
from socketserver import ThreadingTCPServer

from game.cli.errors import CommandError
from game.cli.publish import ASSETS


class _Handler(SimpleHTTPRequestHandler):
    # The system's own table may lack WebAssembly, or call JavaScript plain text.
    extensions_map = {  # noqa: RUF012
        ".css": "text/css",
        ".js": "text/javascript",
        ".svg": "image/svg+xml",
        ".txt": "text/plain; charset=utf-8",
        ".wasm": "application/wasm",
    }
    path = ""  # until a request has been understood

    def end_headers(self) -> None:
        # An asset is named by its content. Any other file may change with the next build.
        is_asset = self.path.startswith(f"/{ASSETS}/")
        self.send_header("Cache-Control", "max-age=600" if is_asset else "no-store")
        super().end_headers()

    def handle(self) -> None:
        # A browser hangs up whenever a tab closes. A ValueError means an impossible file name.
        with suppress(ConnectionError, ValueError):
            super().handle()

    def log_message(self, format: str, *args: object) -> None:
        """Keep the terminal quiet."""


class FileServer(ThreadingTCPServer):
    """Serves a folder. Unlike `HTTPServer`, it starts with no DNS look-up, which can be slow."""

    daemon_threads = True
    request_queue_size = 64
    # On Windows this option would let two servers share a port, with no error.
    allow_reuse_address = sys.platform != "win32"

    def __init__(self, folder: Path, host: str, port: int) -> None:
        try:
            super().__init__((host, port), partial(_Handler, directory=folder))
        except OverflowError as error:
            raise CommandError(f"There is no port {port}: choose 0 to 65535.") from error
        except OSError as error:
            if error.errno == errno.EADDRINUSE:
                message = f"Port {port} is in use: stop what is using it, or choose another --port."
            else:
                message = f"Cannot serve on {host}, port {port}: {error.strerror}."
            raise CommandError(message) from error
