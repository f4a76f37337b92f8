"""Writes the site into a folder safely: the folder may be in use, and may hold other files."""

from collections.abc import Mapping
from pathlib import Path

from game.cli.listing import WORKER, fingerprint, read_listing

ASSETS = "assets"


def files_in_the_way(files: Mapping[str, bytes], out: Path) -> list[str]:
    """Return the names of the foreign or edited files in `out` that `publish` would overwrite."""
    earlier = read_listing(out)
    return [
        name
        for name, content in sorted(files.items())
        if (out / name).is_file()
        and fingerprint((out / name).read_bytes()) not in (fingerprint(content), earlier.get(name))
    ]


def publish(files: Mapping[str, bytes], out: Path) -> None:
    """Write each file atomically, then delete the assets that only the previous build used."""
    outdated = read_listing(out).keys() - files.keys()
    # No file may appear before those that it links to: first assets, then the page, then sw.js.
    for name in sorted(files, key=lambda name: (name == WORKER, not name.startswith(ASSETS))):
        path = out / name
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_name(f"{path.name}.part")
        draft.write_bytes(files[name])
        draft.replace(path)
    for path in (out / ASSETS).iterdir():
        if f"{ASSETS}/{path.name}" in outdated:
            path.unlink()
