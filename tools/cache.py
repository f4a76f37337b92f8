"""Keeping the results of slow steps, under the hash of what went into them."""

import hashlib
import shutil
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.paths import CACHE

RESULTS_KEPT_PER_STEP = 4


def digest(*inputs: bytes | Path) -> str:
    """A short hash of some contents."""
    combined = hashlib.sha256()
    for item in inputs:
        content = item.read_bytes() if isinstance(item, Path) else item
        combined.update(hashlib.sha256(content).digest())
    return combined.hexdigest()[:12]


def cached(step: str, key: str, fill: Callable[[Path], object]) -> Path:
    """The folder of a step's results for `key`, which `fill` writes the first time.

    The caller holds the build lock.
    """
    results = CACHE / step
    folder = results / key
    if not folder.exists():
        results.mkdir(parents=True, exist_ok=True)
        # Moved into place only when whole, so an interrupted step leaves nothing to trust.
        with TemporaryDirectory(dir=CACHE) as scratch:
            draft = Path(scratch) / key
            draft.mkdir()
            fill(draft)
            draft.rename(folder)
    folder.touch()
    others = sorted(set(results.iterdir()) - {folder}, key=lambda path: -path.stat().st_mtime)
    for stale in others[RESULTS_KEPT_PER_STEP - 1 :]:
        shutil.rmtree(stale)
    return folder
