"""Keeps the results of slow build steps in .cache/, under a hash of their inputs."""

import hashlib
import shutil
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.paths import CACHE

RESULTS_KEPT_PER_STEP = 4


def digest(*inputs: bytes | Path) -> str:
    """Return one short hash of all the inputs. For a path, the file's content is hashed."""
    combined = hashlib.sha256()
    for item in inputs:
        content = item.read_bytes() if isinstance(item, Path) else item
        combined.update(hashlib.sha256(content).digest())
    return combined.hexdigest()[:12]


def cached(step: str, key: str, fill: Callable[[Path], object]) -> Path:
    """Return the folder that holds a step's results for `key`. If it is new, `fill` writes it.

    The caller must hold the build lock.
    """
    results = CACHE / step
    folder = results / key
    if not folder.exists():
        results.mkdir(parents=True, exist_ok=True)
        # The folder is moved into place last, so an interrupted step leaves no partial result.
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
