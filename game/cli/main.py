"""The commands of `blockyard` and `python3 -m game`."""

import argparse
import json
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from game import __version__
from game.app import headless
from game.cli import hosting
from game.cli.errors import CommandError


def main(arguments: Sequence[str] | None = None, prog: str = "blockyard") -> int:
    options = _parser(prog).parse_args(arguments)
    try:
        status: int = options.command(options)
    except CommandError as error:
        print(error, file=sys.stderr)
        return 1
    except BrokenPipeError:
        # The reader has all it wants. Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except KeyboardInterrupt:
        return 130
    return status


def _parser(prog: str) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog, description="Blockyard: BlockDoku and Block Drop.")
    parser.add_argument("--version", action="version", version=f"blockyard {__version__}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    serve = commands.add_parser("serve", help="serve the games and open them in a browser")
    hosting.add_address_options(serve)
    serve.set_defaults(command=_serve)

    export = commands.add_parser("export", help="write the site to a folder, for any static host")
    export.add_argument("folder", type=Path, metavar="DIR")
    export.add_argument("--force", action="store_true", help="overwrite files that are in the way")
    export.set_defaults(command=_export)

    run = commands.add_parser(
        "run", help="play one JSON scenario a line from standard input, and print each end state"
    )
    run.set_defaults(command=_run)
    return parser


def _serve(options: argparse.Namespace) -> int:
    hosting.serve(hosting.packed_site(), options.host, options.port)
    return 0


def _export(options: argparse.Namespace) -> int:
    hosting.export(hosting.packed_site(), options.folder, force=options.force)
    return 0


def _run(_: argparse.Namespace) -> int:
    failed = False
    for raw in sys.stdin.buffer:
        if line := raw.decode("utf-8-sig", errors="replace").strip():
            state = headless.play_line(line)
            failed |= "error" in state
            print(json.dumps(state), flush=True)
    return int(failed)
