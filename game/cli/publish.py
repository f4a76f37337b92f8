"""Writing a site into a folder that may be being served, and may hold other things."""

from collections.abc import Mapping
from pathlib import Path

from game.cli.listing import WORKER, fingerprint, read_listing

ASSETS = "assets"


def files_in_the_way(files: Mapping[str, bytes], out: Path) -> list[str]:
    """What publishing would overwrite that is neither this site nor an untouched earlier one."""
    earlier = read_listing(out)
    return [
        name
        for name, content in sorted(files.items())
        if (out / name).is_file()
        and fingerprint((out / name).read_bytes()) not in (fingerprint(content), earlier.get(name))
    ]


def publish(files: Mapping[str, bytes], out: Path) -> None:
    """Write each file at one stroke, then remove the assets of the site that was there."""
    outdated = read_listing(out).keys() - files.keys()
    # A file goes after those it names: assets, then the page, then the worker.
    for name in sorted(files, key=lambda name: (name == WORKER, not name.startswith(ASSETS))):
        path = out / name
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_name(f"{path.name}.part")
        draft.write_bytes(files[name])
        draft.replace(path)
    for path in (out / ASSETS).iterdir():
        if f"{ASSETS}/{path.name}" in outdated:
            path.unlink()
