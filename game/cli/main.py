"""The commands of `blockyard` and `python3 -m game`."""

import argparse
import io
import json
import os
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from game import __version__
from game.app import headless
from game.app.catalogue import GAMES
from game.app.records import library
from game.cli import hosting
from game.cli.errors import CommandError
from game.kit.core.validation import InputError


def main(arguments: Sequence[str] | None = None, prog: str = "blockyard") -> int:
    options = _parser(prog).parse_args(arguments)
    try:
        status: int = options.command(options)
    except CommandError as error:
        print(error, file=sys.stderr)
        return 1
    except BrokenPipeError:
        # A reader such as `head` has closed the pipe. Avoid a second error when Python exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except KeyboardInterrupt:
        return 130
    return status


def _parser(prog: str) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog, description="Blockyard: BlockDoku and Block Drop.")
    parser.add_argument("--version", action="version", version=f"blockyard {__version__}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def add(
        name: str, command: Callable[[argparse.Namespace], int], about: str
    ) -> argparse.ArgumentParser:
        subparser = commands.add_parser(name, help=about, description=about)
        subparser.set_defaults(command=command)
        return subparser

    serve = add("serve", _serve, "serve the games and open them in a browser")
    export = add("export", _export, "write the site to a folder, for any static host")
    add("run", _run, "play one JSON scenario a line from standard input, and print each end state")
    replay = add("replay", _replay, "print the state at the end of a shared replay")
    fumen = add("fumen", _fumen, "print a Block Drop replay as a fumen")
    add("puzzles", _puzzles, "print every shipped puzzle as a scenario")
    tbp = add("tbp", _tbp, "be our strongest bot, speaking TBP on standard input and output")
    match = add("match", _match, "play Versus between two bots that speak TBP")

    hosting.add_address_options(serve)
    export.add_argument("folder", type=Path, metavar="DIR")
    export.add_argument("--force", action="store_true", help="overwrite files that are in the way")
    for subparser in replay, fumen:
        subparser.add_argument("link", metavar="LINK", help="the link, or a file that holds it")
    about = "do the same work for each move, however much time there is, so that matches repeat"
    tbp.add_argument("--repeatable", action="store_true", help=about)
    _add_match_options(match)
    return parser


def _add_match_options(match: argparse.ArgumentParser) -> None:
    option = match.add_argument
    option("a", type=_command, metavar="A", help="a bot's command, such as 'python3 -m game tbp'")
    option("b", type=_command, metavar="B", help="the other bot's command")
    about = "how many rounds to play (default: 10)"
    option("--rounds", type=_count, default=10, metavar="N", help=about)
    option("--seed", type=int, default=0, metavar="N", help="the first round's seed (default: 0)")
    about = "call a round a draw after each bot has placed this many pieces (default: 1000)"
    option("--pieces", type=_count, default=1000, metavar="N", help=about)
    about = "how long a bot is left to think before it is asked for a move (default: 100)"
    option("--think", type=_milliseconds, default=100, metavar="MS", help=about)
    about = "how long a bot may take to answer (default: 10)"
    option("--timeout", type=_seconds, default=10, metavar="SECONDS", help=about)
    option("--links", action="store_true", help="print each round's link")


def _command(text: str) -> str:
    if not text.strip():
        raise argparse.ArgumentTypeError("the command is empty")
    return text


def _count(text: str) -> int:
    if not (text.isascii() and text.isdigit() and int(text)):
        raise argparse.ArgumentTypeError(f"{text} is not a whole number from 1")
    return int(text)


def _milliseconds(text: str) -> int:
    if not (text.isascii() and text.isdigit() and int(text) <= 60_000):
        raise argparse.ArgumentTypeError(f"{text} is not a whole number from 0 to 60000")
    return int(text)


def _seconds(text: str) -> float:
    with suppress(ValueError):
        if 0 < float(text) <= 86_400:
            return float(text)
    raise argparse.ArgumentTypeError(f"{text} is not a number of seconds above 0, and up to a day")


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
    return 1 if failed else 0


def _replay(options: argparse.Namespace) -> int:
    try:
        print(json.dumps(headless.replay(_read_link(options.link))))
    except InputError as error:
        print(json.dumps({"error": f"The link cannot be opened. {error}"}))
        return 1
    return 0


def _fumen(options: argparse.Namespace) -> int:
    try:
        print(headless.notate(_read_link(options.link), "fumen"))
    except InputError as error:
        print(json.dumps({"error": f"The link cannot be written as a fumen. {error}"}))
        return 1
    return 0


def _puzzles(_: argparse.Namespace) -> int:
    for game in GAMES.values():
        for scenario in library.scenarios(game):
            print(json.dumps(scenario, separators=(",", ":")))
    return 0


def _tbp(options: argparse.Namespace) -> int:
    from game.cli.tbp import bot

    bot.serve(sys.stdin.buffer, sys.stdout, repeatable=options.repeatable)
    return 0


def _match(options: argparse.Namespace) -> int:
    from game.cli.tbp import seat, series

    if isinstance(sys.stdout, io.TextIOWrapper):
        # On Windows, output to a file has a narrow encoding, and a bot's name may not fit it.
        sys.stdout.reconfigure(errors="replace")
    is_clean = series.play(
        [options.a, options.b],
        seat.Timing(think=options.think / 1000, patience=options.timeout),
        seeds=range(options.seed, options.seed + options.rounds),
        pieces=options.pieces,
        linked=options.links,
    )
    return 0 if is_clean else 1


def _read_link(link_or_file: str) -> str:
    if not os.path.isfile(link_or_file):  # noqa: PTH113 (Path raises on a name as long as a link)
        return link_or_file
    try:
        content = Path(link_or_file).read_bytes()
    except OSError as error:
        raise CommandError(f"Cannot read {link_or_file}: {error.strerror}.") from error
    # Windows tools often save text as UTF-16.
    return content.decode(json.detect_encoding(content), errors="replace")
