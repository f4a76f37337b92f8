"""The first line of a site's service worker, which lists every other file with its hash.

The worker checks its downloads against this list. `export` uses it to recognise our own files.
"""

import base64
import hashlib
import json
from collections.abc import Mapping
from pathlib import Path

WORKER = "sw.js"
_PREFIX, _SUFFIX = "self.blockyardFiles = ", ";\n"


def fingerprint(content: bytes) -> str:
    return base64.b64encode(hashlib.sha256(content).digest()).decode()


def write_listing(files: Mapping[str, bytes]) -> str:
    hashes = {name: fingerprint(files[name]) for name in sorted(files)}
    return _PREFIX + json.dumps(hashes) + _SUFFIX


def read_listing(folder: Path) -> dict[str, str]:
    """Return the hash of each file of the site that was last written to `folder`, if any."""
    try:
        worker = (folder / WORKER).read_bytes()
        _, _, rest = worker.decode().partition(_PREFIX)
        return {**json.loads(rest.partition(_SUFFIX)[0]), WORKER: fingerprint(worker)}
    except (OSError, TypeError, ValueError):  # there is no worker, or it is another site's
        return {}
