"""A host for the built site that notes every request, and can misbehave or go away."""

import threading
from dataclasses import replace
from fnmatch import fnmatch
from pathlib import PurePosixPath

from game.cli.server import NOT_FOUND, SiteHandler, SiteServer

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


class SiteHost(SiteServer):
    """Serves under a sub-path, as GitHub Pages does.

    `requests` lists the paths asked for. `faults` maps a pattern of file names to one of the
    functions below, as in `host.faults["*.wasm"] = cut`.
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
