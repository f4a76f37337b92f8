"""`game match`: plays many rounds between two bots, and prints the results."""

import asyncio
import math
import signal
import sys
from collections.abc import Coroutine, Sequence
from contextlib import AsyncExitStack, ExitStack
from dataclasses import dataclass
from functools import partial

from game.app.storage import links
from game.cli.tbp.referee import Outcome, play_round
from game.cli.tbp.seat import ProgramSeat, Timing
from game.kit.core.duel import LONGEST_NAME
from game.kit.core.replay import Replay
from game.kit.core.standing import Standing

_LETTERS = "AB"
_Z = 1.96  # for 95%


@dataclass
class _Totals:
    wins: int = 0
    attack: int = 0
    pieces: int = 0


def play(
    commands: Sequence[str], timing: Timing, *, seeds: range, pieces: int, linked: bool
) -> bool:
    """Print a round for each seed, and then the totals. Return whether no bot forfeited."""
    seats = [ProgramSeat(command, timing) for command in commands]
    return asyncio.run(_until_signal(_play(seats, seeds, pieces, linked)))


async def _until_signal(work: Coroutine[None, None, bool]) -> bool:
    """Signals do not reach the bots' process groups, so exit in a way that closes them."""
    task, received = asyncio.create_task(work), list[int]()

    def stop(number: int, _: object) -> None:
        if not received:  # a second one must not cut the closing short
            task.get_loop().call_soon_threadsafe(task.cancel)
        received.append(number)

    with ExitStack() as leaving:
        for name in "SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK":
            number = getattr(signal, name, None)
            if number and signal.getsignal(number) is not signal.SIG_IGN:  # as under nohup
                leaving.callback(signal.signal, number, signal.signal(number, stop))
        await asyncio.wait([task])
    if received:
        sys.exit(128 + received[0])
    return task.result()


async def _play(seats: Sequence[ProgramSeat], seeds: range, pieces: int, linked: bool) -> bool:
    totals, is_clean = [_Totals() for _ in seats], True
    async with AsyncExitStack() as leaving:
        for seat in seats:
            leaving.push_async_callback(seat.close)
        for number, seed in enumerate(seeds):
            title = f"Round {number + 1} of {len(seeds)}"
            progress = partial(_show_progress, title)
            outcome = await play_round(seats, seed, number % 2, pieces, progress)
            _show_progress("", 0)
            print(f"{title}: {_describe(outcome)}", flush=True)
            if linked:
                print(_link(outcome, [seat.name for seat in seats]), flush=True)
            is_clean &= not outcome.forfeit
            for index, total in enumerate(totals):
                side = outcome.match.seats[index].playfield
                total.wins += outcome.winner == index
                total.attack += side.attack
                total.pieces += side.pieces
    for letter, seat, total in zip(_LETTERS, seats, totals, strict=True):
        print(f"{letter} ({seat.name}): {_summary(total, len(seeds))}")
    return is_clean


def _link(outcome: Outcome, names: Sequence[str]) -> str:
    if names[0].casefold() == names[1].casefold():
        name = names[0][: LONGEST_NAME - len(" A")].rstrip()
        names = [f"{name} {letter}" for letter in _LETTERS]
    start = outcome.match.start._replace(options={"names": [*names]})
    link = links.encode(Replay(start, outcome.match.moves, Standing.PROGRAM))
    return f"#{link}" if link else "It is too long for a link."


def _show_progress(title: str, pieces: int) -> None:
    """Overwrite the terminal's current line with the progress. An empty title wipes the line."""
    if sys.stderr.isatty():
        words = f"{title}: piece {pieces}" if title else ""
        print(f"\r{words:50}\r", end="", file=sys.stderr, flush=True)


def _describe(outcome: Outcome) -> str:
    match, winner, forfeit = outcome
    if winner is None:
        return f"a draw, at the limit of {_counted(match.pieces, 'piece')}."
    if forfeit:
        return f"{_LETTERS[winner]} wins. {_LETTERS[1 - winner]} forfeits. {forfeit}"
    attack = " to ".join(str(seat.playfield.attack) for seat in match.seats)
    return f"{_LETTERS[winner]} wins after {_counted(match.pieces, 'piece')}. Attack: {attack}."


def _summary(totals: _Totals, rounds: int) -> str:
    wins, attack = totals.wins, totals.attack / max(1, totals.pieces)
    low, high = interval(wins, rounds)
    return (
        f"{_counted(wins, 'win')} of {rounds}, {wins / rounds:.0%} "
        f"(95% confidence interval: {low:.0%} to {high:.0%}), {attack:.2f} attack a piece"
    )


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def interval(wins: int, rounds: int) -> tuple[float, float]:
    """Return Wilson's 95% interval for the share of wins. It holds for few rounds and for 100%."""
    middle = wins + _Z**2 / 2
    spread = _Z * math.sqrt(wins * (rounds - wins) / rounds + _Z**2 / 4)
    return max(0, middle - spread) / (rounds + _Z**2), (middle + spread) / (rounds + _Z**2)
