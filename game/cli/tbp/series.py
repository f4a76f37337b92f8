"""`game match`: many rounds between two commands, and what they add up to."""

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
from game.kit.ui.words import counted

_NAMES = "AB"
_Z = 1.96  # for 95%


def play(
    commands: Sequence[str], *, rounds: int, seed: int, pieces: int, patience: float, linked: bool
) -> bool:
    """Print each round as it ends, and then the sums. Returns whether no bot forfeited."""
    seats, outcomes = [ProgramSeat(command, patience) for command in commands], []
    with ExitStack() as leaving:
        for name in "SIGTERM", "SIGHUP", "SIGQUIT":  # none reaches the bots' own groups
            stop = getattr(signal, name, None)
            if stop and signal.getsignal(stop) is not signal.SIG_IGN:  # as under nohup
                usual = signal.signal(stop, lambda number, _: sys.exit(128 + number))
                leaving.callback(signal.signal, stop, usual)
        for seat in seats:
            leaving.callback(seat.close)
        for number in range(rounds):
            title = f"Round {number + 1} of {rounds}"
            outcome = play_round(seats, seed + number, number % 2, pieces, partial(_show, title))
            _show("", 0)
            print(f"{title}: {_told(outcome)}", flush=True)
            if linked:
                replay = Replay(outcome.match.start, outcome.match.moves, Standing.PROGRAM)
                link = links.encode(replay)
                print(f"#{link}" if link else "It is too long for a link.", flush=True)
            outcomes.append(outcome)
    for index, seat in enumerate(seats):
        print(_summary(index, seat.name or commands[index], outcomes))
    return not any(it.forfeit for it in outcomes)


def _show(title: str, pieces: int) -> None:
    """On one line of a terminal. With no title, that line is wiped."""
    if sys.stderr.isatty():
        words = f"{title}: piece {pieces}" * bool(title)
        print(f"\r{words:50}\r", end="", file=sys.stderr, flush=True)


def _told(outcome: Outcome) -> str:
    match, winner, forfeit = outcome
    if winner is None:
        return f"a draw, at the limit of {counted(match.pieces, 'piece')}."
    if forfeit:
        return f"{_NAMES[winner]} wins. {_NAMES[1 - winner]} forfeits: it {forfeit}."
    pieces, attack = (
        counted(match.pieces, "piece"),
        f"{match.playfield.attack} to {match.rival.playfield.attack}",
    )
    return f"{_NAMES[winner]} wins after {pieces}. Attack: {attack}."


def _summary(index: int, name: str, outcomes: Sequence[Outcome]) -> str:
    wins, rounds = sum(it.winner == index for it in outcomes), len(outcomes)
    sides = [it.match.seats[index].playfield for it in outcomes]
    attack = sum(it.attack for it in sides) / max(1, sum(it.pieces for it in sides))
    low, high = interval(wins, rounds)
    return (
        f"{_NAMES[index]} ({name}): {counted(wins, 'win')} of {rounds}, {wins / rounds:.0%} "
        f"(95% confidence interval: {low:.0%} to {high:.0%}), {attack:.2f} attack a piece"
    )


def interval(wins: int, rounds: int) -> tuple[float, float]:
    """Wilson's, which holds for few rounds and for a clean sweep too."""
    middle = wins + _Z**2 / 2
    spread = _Z * math.sqrt(wins * (rounds - wins) / rounds + _Z**2 / 4)
    return max(0, middle - spread) / (rounds + _Z**2), (middle + spread) / (rounds + _Z**2)
