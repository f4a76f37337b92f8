"""Plays one round of Versus between two bots, at an equal pace.

They take turns on the game's clock, which stands still while they think.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.cli.tbp.program import ForfeitError
from game.cli.tbp.seat import ProgramSeat
from game.drop.modes import GAME, ROUND
from game.drop.rules.bot_match import BOT_HANDLING, BotMatch
from game.drop.rules.moves import Tap
from game.kit.core.start import Start

TURN_MS = 200  # two are less than the lock delay, so no piece locks while it waits for its turn
_PRESSING_MS = 160  # of a turn, at most
_PRESS_INTERVAL_MS = 20


class Outcome(NamedTuple):
    match: BotMatch
    winner: int | None  # 0 is the first seat, and None a draw
    forfeit: str = ""  # why the loser forfeited, if it did


async def play_round(
    seats: Sequence[ProgramSeat],
    seed: int,
    first: int,
    most_pieces: int,
    progress: Callable[[int], None],
) -> Outcome:
    """Play a round in which seat `first` moves first. It is drawn after `most_pieces` each."""
    match = BotMatch(Start(GAME, ROUND, seed))
    match.set_handling(BOT_HANDLING)
    match.set_rival_interval(_PRESS_INTERVAL_MS)
    sides, mover = [seat.playfield for seat in match.seats], first
    try:
        for mover in first, 1 - first:
            await seats[mover].get_ready()
        # Only now, so that neither thinks while the other is still loading.
        for seat, side in zip(seats, sides, strict=True):
            seat.begin(side)
        for turn in range(2 * most_pieces):
            mover = (first + turn) % 2
            _press(match, mover, await seats[mover].presses(sides[mover]))
            match.wait((turn + 1) * TURN_MS)
            if match.over:
                break
            seats[mover].confirm_move(sides[mover])
            progress(turn // 2 + 1)
    except ForfeitError as error:
        await seats[mover].close(politely=False)
        match.record_elapsed_time()
        return Outcome(match, 1 - mover, str(error))
    match.record_elapsed_time()
    return Outcome(match, match.rival.rounds_won if match.over else None)


def _press(match: BotMatch, mover: int, presses: list[Tap]) -> None:
    """Give one seat's taps to the match, quickly enough for all of them to fit in its turn."""
    interval = min(_PRESS_INTERVAL_MS, _PRESSING_MS // len(presses))
    if match.seats[mover] is match.rival:
        match.set_rival_interval(interval)
        match.press_for_rival(presses)
        return
    for press in presses:
        match.wait(match.time + interval)
        match.send(press)
