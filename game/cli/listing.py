"""The first line of a site's service worker, which lists every other file with its hash.

The worker checks its downloads against it, and an export tells its own files from others' by it.
"""

import base64
import hashlib
import json
from collections.abc import Mapping
from pathlib import Path

WORKER = "sw.js"
OPENING, CLOSING = "self.blockyardFiles = ", ";\n"


def fingerprint(content: bytes) -> str:
    return base64.b64encode(hashlib.sha256(content).digest()).decode()


def write_listing(files: Mapping[str, bytes]) -> str:
    hashes = {name: fingerprint(files[name]) for name in sorted(files)}
    return OPENING + json.dumps(hashes) + CLOSING


def read_listing(folder: Path) -> dict[str, str]:
    """The hashes of the site that was last written to `folder`, if any, its worker included."""
    try:
        worker = (folder / WORKER).read_bytes()
        _, _, rest = worker.decode().partition(OPENING)
        return {**json.loads(rest.partition(CLOSING)[0]), WORKER: fingerprint(worker)}
    except (OSError, TypeError, ValueError):  # no worker, or somebody else's
        return {}
