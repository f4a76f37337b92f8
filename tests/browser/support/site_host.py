"""A host for the built site that notes every request, and can misbehave or go away."""

import threading
import zlib
from dataclasses import replace
from fnmatch import fnmatch
from http import HTTPStatus
from pathlib import PurePosixPath

from tests.browser.support.server import NOT_FOUND, Reply, SiteHandler, SiteServer

# The tests' browser takes this name for this computer, but trusts it no more than a LAN address.
LAN_NAME = "blockyard.test"


class _Handler(SiteHandler):
    def do_GET(self):  # noqa: N802
        name = PurePosixPath(self.path).name
        self.server.requests.append(self.path.removeprefix(self.server.base_path))
        for pattern, fault in list(self.server.faults.items()):
            if fnmatch(name, pattern):
                return fault(self, self.reply())
        return super().do_GET()


class PagesHandler(_Handler):
    """As GitHub Pages answers: even the page and the worker may be cached for ten minutes, files
    have tags to revalidate by, and a 404 is a web page."""

    def reply(self):
        reply = super().reply()
        if reply is NOT_FOUND:
            return Reply(reply.status, {"Content-Type": "text/html"}, b"<h1>404</h1>")
        tag = f'W/"{zlib.crc32(self.server.file_at(self.path).read_bytes()):x}"'
        headers = reply.headers | {"Cache-Control": "max-age=600", "ETag": tag}
        if self.headers["If-None-Match"] == tag:
            return Reply(HTTPStatus.NOT_MODIFIED, headers)
        return replace(reply, headers=headers)


class NoFolderIndexHandler(_Handler):
    """As itch.io answers: `index.html`, but not its folder."""

    def reply(self):
        return NOT_FOUND if self.path.endswith("/") else super().reply()


class SiteHost(SiteServer):
    """Serves under a sub-path, as GitHub Pages does.

    `requests` lists the paths asked for. `faults` maps a pattern of file names to one of the
    functions below, as in `host.faults["*.wasm"] = cut`. Set `RequestHandlerClass` to one of the
    classes above to answer as that host does.
    """

    def __init__(self, folder, port=0):
        super().__init__(folder, port=port, base_path="/some/where/", handler=_Handler)
        self.requests = []
        self.faults = {}
        self.resume = threading.Event()
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def stop(self):
        self.resume.set()
        self.shutdown()
        self.server_close()


def missing(handler, reply):
    handler.send(NOT_FOUND)


def cut(handler, reply):
    """Hang up half way through the promised length."""
    handler.send_head(reply)
    handler.wfile.write(reply.body[: len(reply.body) // 2])


def stalled(handler, reply):
    """Send half, and the rest only once the host's `resume` is set."""
    cut(handler, reply)
    handler.server.resume.wait()
    handler.wfile.write(reply.body[len(reply.body) // 2 :])


class Dribbled:
    """A fault that sends a file in parts, each when the test lets it. The last is the rest."""

    PART_BYTES = 2048  # a larger part may reach the page in pieces, and the later ones at any time

    def __init__(self, parts):
        self._gates = [threading.Event() for _ in range(parts)]

    def __call__(self, handler, reply):
        handler.send_head(reply)
        rest = reply.body
        for gate in self._gates:
            gate.wait()
            size = len(rest) if gate is self._gates[-1] else self.PART_BYTES
            handler.wfile.write(rest[:size])
            rest = rest[size:]

    def send_part(self):
        next(gate for gate in self._gates if not gate.is_set()).set()


def mistyped(handler, reply):
    handler.send(replace(reply, headers=reply.headers | {"Content-Type": "text/html"}))


def uncacheable(handler, reply):
    handler.send(replace(reply, headers=reply.headers | {"Cache-Control": "no-store"}))


def altered(change):
    """A fault that sends `change(content)` as if it were the whole file."""

    def fault(handler, reply):
        body = change(handler.server.file_at(handler.path).read_bytes())
        headers = {"Content-Type": reply.headers["Content-Type"]}
        handler.send(replace(reply, headers=headers, body=body))

    return fault
