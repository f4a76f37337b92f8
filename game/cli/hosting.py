"""The `serve` and `export` commands, for the site inside an installed Blockyard."""

import argparse
import threading
import webbrowser
from pathlib import Path

from game.cli.errors import CommandError
from game.cli.file_server import FileServer
from game.cli.publish import files_in_the_way, publish

# tools/wheel_hook.py puts the built site here, in the wheel that pip installs.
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
    with FileServer(site, host, port) as server:
        address, port = server.socket.getsockname()
        is_open_to_network = address == "0.0.0.0"
        url = f"http://{'127.0.0.1' if is_open_to_network else address}:{port}/"
        print(f"Playing at {url} (Ctrl+C stops)", flush=True)
        if is_open_to_network:
            print(f"On a phone, open this computer's address with port {port}.", flush=True)
        # With some browsers `open` returns only when they close, so it must not block the server.
        threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
        server.serve_forever()


def export(site: Path, out: Path, *, force: bool) -> None:
    """Copy the site to `out`. Unless forced, refuse to overwrite files that are not ours."""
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
