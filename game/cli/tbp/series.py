"""`game match`: plays many rounds between two bots, and prints the results."""

import math
import signal
import sys
from collections.abc import Sequence
from contextlib import ExitStack
from functools import partial

from game.app.storage import links
from game.cli.tbp.referee import Outcome, play_round
from game.cli.tbp.seat import ProgramSeat
from game.kit.core.replay import Replay
from game.kit.core.standing import Standing

_NAMES = "AB"
_Z = 1.96  # for 95%


def play(
    commands: Sequence[str], *, rounds: int, seed: int, pieces: int, patience: float, linked: bool
) -> bool:
    """Print each round as it ends, and then the totals. Return whether no bot forfeited."""
    seats, outcomes = [ProgramSeat(command, patience) for command in commands], []
    with ExitStack() as leaving:
        # These signals do not reach the bots' process groups, so exit in a way that closes them.
        for name in "SIGTERM", "SIGHUP", "SIGQUIT":
            stop = getattr(signal, name, None)
            if stop and signal.getsignal(stop) is not signal.SIG_IGN:  # as under nohup
                usual = signal.signal(stop, lambda number, _: sys.exit(128 + number))
                leaving.callback(signal.signal, stop, usual)
        for seat in seats:
            leaving.callback(seat.close)
        for number in range(rounds):
            title = f"Round {number + 1} of {rounds}"
            progress = partial(_show_progress, title)
            outcome = play_round(seats, seed + number, number % 2, pieces, progress)
            _show_progress("", 0)
            print(f"{title}: {_describe(outcome)}", flush=True)
            if linked:
                replay = Replay(outcome.match.start, outcome.match.moves, Standing.PROGRAM)
                link = links.encode(replay)
                print(f"#{link}" if link else "It is too long for a link.", flush=True)
            outcomes.append(outcome)
    for index, seat in enumerate(seats):
        print(_summary(index, seat.name or commands[index], outcomes))
    return not any(outcome.forfeit for outcome in outcomes)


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
        return f"{_NAMES[winner]} wins. {_NAMES[1 - winner]} forfeits. {forfeit}"
    attack = " to ".join(str(seat.playfield.attack) for seat in match.seats)
    return f"{_NAMES[winner]} wins after {_counted(match.pieces, 'piece')}. Attack: {attack}."


def _summary(index: int, name: str, outcomes: Sequence[Outcome]) -> str:
    wins, rounds = sum(outcome.winner == index for outcome in outcomes), len(outcomes)
    sides = [outcome.match.seats[index].playfield for outcome in outcomes]
    attack = sum(side.attack for side in sides) / max(1, sum(side.pieces for side in sides))
    low, high = interval(wins, rounds)
    return (
        f"{_NAMES[index]} ({name}): {_counted(wins, 'win')} of {rounds}, {wins / rounds:.0%} "
        f"(95% confidence interval: {low:.0%} to {high:.0%}), {attack:.2f} attack a piece"
    )


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def interval(wins: int, rounds: int) -> tuple[float, float]:
    """Return Wilson's 95% interval for the share of wins. It holds for few rounds and for 100%."""
    middle = wins + _Z**2 / 2
    spread = _Z * math.sqrt(wins * (rounds - wins) / rounds + _Z**2 / 4)
    return max(0, middle - spread) / (rounds + _Z**2), (middle + spread) / (rounds + _Z**2)
