"""The habits that cost a player the most presses.

A habit is a piece, its look and its column, and it costs the presses that its faults wasted. It is
mended, and no longer named, once the piece has gone there cleanly a few times in a row. The Trainer
counts like any other mode, so one good run of drills mends it, and a slip in play brings it back.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from game.drop.coach.presses import Placed, Watcher
from game.drop.modes import TRAINER, DropMode
from game.drop.rules import finesse
from game.drop.rules.moves import QUARTERS
from game.drop.rules.pieces import SHAPES, Piece
from game.drop.rules.well import Well
from game.drop.ui.speech import name_of
from game.kit.coach import Diagnosis, Habit, Played
from game.kit.core.standing import Standing
from game.kit.core.start import Target
from game.kit.core.thinking import Thinking, within
from game.kit.core.validation import InputError

NAMED = 3
MENDED_AFTER = 5  # clean tries in a row; a run of three drills has at least six of each
MOST_PIECES = 1000  # played again, in all

_MOST_TOLD = 5  # presses, or runs of the same press
_INHERIT_NOTHING = (Standing.RANKED, Standing.HELPED, Standing.RACE)
_LOOKS = ("flat", "turned right", "upside down", "turned left")


class _Try(NamedTuple):
    wasted: int
    pressed: str = ""
    better: str = ""


def diagnose(recent: Sequence[Played[DropMode]]) -> Thinking[Diagnosis[DropMode]]:
    tries: dict[Target, list[_Try]] = {}  # the latest first
    runs, left = 0, MOST_PIECES
    for number, played in enumerate(recent):
        start, end = number / len(recent), (number + 1) / len(recent)
        own, replayed = yield from within(_own_pieces(played, left), start, end)
        for placed in reversed(own):
            piece = finesse.plainest(placed.lock.piece)
            target = Target(piece.kind, piece.turn, piece.left)
            if judged := _judge(placed, target):
                tries.setdefault(target, []).append(judged)
            yield end
        runs, left = runs + bool(own), left - replayed
        if left <= 0:
            break
    costs = {
        target: sum(it.wasted for it in made)
        for target, made in tries.items()
        if any(it.wasted for it in made[:MENDED_AFTER])
    }
    costliest = Counter(costs).most_common(NAMED)  # of equals, the one placed last
    return Diagnosis(runs, [_habit(target, tries[target]) for target, _ in costliest], TRAINER)


def _own_pieces(played: Played[DropMode], most: int) -> Thinking[tuple[list[Placed], int]]:
    """Those among its first `most`, and how many had to be played to find them."""
    try:
        watcher = Watcher(played.replay)
        placed = watcher.placed
        for progress in watcher.steps():
            if len(placed) > most:  # short of the end, there is no telling what was inherited
                return placed[:most] if played.replay.standing in _INHERIT_NOTHING else [], most
            yield progress
    except InputError:
        return [], 0
    return placed[max(0, len(placed) - played.pieces) :], len(placed)


def _judge(placed: Placed, target: Target) -> _Try | None:
    """None unless the place took the same presses as in the Trainer, where it will be drilled."""
    lock = placed.lock
    route = None if lock.instant_gravity or placed.astray else finesse.fewest(lock.well, lock.piece)
    if route is None or route != finesse.fewest(Well(), Piece.at(*target, 0)):
        return None
    if not (fault := finesse.fault_of(lock)):
        return _Try(0)
    wasted = fault.spent - fault.needed
    if fault.counts_rotations:
        turns = [name_of(it.action) for it in placed.presses if it.action in QUARTERS]
        needed = [name_of(it) for it in route if it in QUARTERS]
        return _Try(
            wasted, _told([*turns, "drag"]), _told([*needed, "drag"] if needed else ["just drag"])
        )
    pressed = (name_of(action) + f" ({how})" * bool(how) for action, how in placed.presses)
    return _Try(wasted, _told(pressed), _told(map(name_of, route)) or "just {hard}")


def _told(presses: Iterable[str]) -> str:
    repeats = ((press, len(list(same))) for press, same in groupby(presses))
    words = [press + f"\u00a0×{times}" * (times > 1) for press, times in repeats]
    return ", ".join(words[:_MOST_TOLD]) + ", …" * (len(words) > _MOST_TOLD)


def _habit(target: Target, tries: list[_Try]) -> Habit:
    faults = [it for it in tries if it.wasted]
    [(usual, _)] = Counter(faults).most_common(1)
    cells = Piece.at(*target, 0).cells
    return Habit(
        target,
        name=_name(target),
        outline="".join(f"M{x}.14 {3 - y}.14h.72v.72h-.72z" for x, y in cells),
        faults=len(faults),
        tries=len(tries),
        wasted=sum(it.wasted for it in faults),
        pressed=usual.pressed,
        better=usual.better,
    )


def _name(target: Target) -> str:
    kind, turn, x = target
    look = "upright" if kind in "ISZ" and turn else _LOOKS[turn]
    last = x + SHAPES[kind][turn].width
    columns = f"column {last}" if last == x + 1 else f"columns {x + 1} to {last}"
    return f"{kind} piece, {f'{look}, ' * (kind != 'O')}in {columns}"
