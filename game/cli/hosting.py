"""The `serve` and `export` commands, for the site inside an installed Blockyard."""

import argparse
import threading
import webbrowser
from pathlib import Path

from game.cli.errors import CommandError
from game.cli.publish import files_in_the_way, publish
from game.cli.server import SiteServer

# tools/wheel_hook.py puts it here.
PACKED_SITE = Path(__file__).with_name("site")


def packed_site() -> Path:
    if not PACKED_SITE.is_dir():
        raise CommandError(
            "Only an installed Blockyard has the site inside. "
            "In a checkout, run python3 build.py serve, or python3 build.py --out DIR."
        )
    return PACKED_SITE


def add_address_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--port", type=int, default=8000, help="default: 8000; 0 picks a free one")
    parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets a phone on your Wi-Fi in")


def serve(site: Path, host: str, port: int) -> None:
    """Open the game in a browser, and serve it until interrupted."""
    with SiteServer(site, host, port) as server:
        print(f"Playing at {server.url} (Ctrl+C stops)", flush=True)
        if server.is_on_every_interface:
            print(f"On a phone, open this computer's address with port {server.port}.", flush=True)
        # Some browsers hold the call until they close, and they need the server meanwhile.
        threading.Thread(target=webbrowser.open, args=[server.url], daemon=True).start()
        server.serve_forever()


def export(site: Path, out: Path, *, force: bool) -> None:
    paths = (path for path in site.rglob("*") if path.is_file())
    files = {path.relative_to(site).as_posix(): path.read_bytes() for path in paths}
    try:
        if not force and (names := files_in_the_way(files, out)):
            raise CommandError(
                f"Exporting to {out} would overwrite {', '.join(names)}: "
                "choose another folder, or add --force."
            )
        publish(files, out)
    except OSError as error:
        raise CommandError(f"Could not write the site to {out}: {error.strerror}.") from error
    print(f"Exported the site to {out}")
