"""The commands of `python3 -m game`."""

import argparse
import json
import os
import sys
from collections.abc import Sequence

from game import __version__
from game.app import headless


def main(arguments: Sequence[str] | None = None, prog: str = "blockyard") -> int:
    parser = argparse.ArgumentParser(prog, description="Blockyard: BlockDoku and Block Drop.")
    parser.add_argument("--version", action="version", version=f"blockyard {__version__}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    run = commands.add_parser(
        "run", help="play one JSON scenario a line from standard input, and print each end state"
    )
    run.set_defaults(command=_run)

    options = parser.parse_args(arguments)
    try:
        status: int = options.command(options)
    except BrokenPipeError:
        # The reader has all it wants. Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except KeyboardInterrupt:
        return 130
    return status


def _run(_: argparse.Namespace) -> int:
    failed = False
    for raw in sys.stdin.buffer:
        if line := raw.decode("utf-8-sig", errors="replace").strip():
            state = headless.play_line(line)
            failed |= "error" in state
            print(json.dumps(state), flush=True)
    return int(failed)
