"""Finds the finesse habits that cost a player the most presses.

A habit is a piece with a rotation and a column, and it costs the presses that its faults wasted.
It is mended, and not shown, once the piece has gone there without a fault a few times in a row. The
Trainer counts like any mode, so a good run of drills mends it, and a fault in play brings it back.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from game.drop.coach.presses import KeyPress, Placed, Watcher
from game.drop.modes import TRAINER, DropMode
from game.drop.rules import finesse
from game.drop.rules.moves import QUARTERS
from game.drop.rules.pieces import SHAPES, Piece
from game.drop.rules.well import Well
from game.drop.ui.speech import name_of
from game.kit.coach import Diagnosis, Habit, Played
from game.kit.core.messages import gettext, listed, side_by_side
from game.kit.core.standing import Standing
from game.kit.core.start import Target
from game.kit.core.thinking import Thinking, within
from game.kit.core.validation import InputError

NAMED = 3  # habits that are shown
MENDED_AFTER = 5  # clean tries in a row; a run of three drills has at least six of each
MOST_PIECES = 1000  # that are replayed, over all runs

_MOST_LISTED = 5  # presses, where repeats of one press count once
# Other runs may continue someone's replay, so that their first pieces are not the player's.
_PLAYED_FROM_THE_START = (Standing.RANKED, Standing.HELPED, Standing.RACE)


class _Try(NamedTuple):
    """One time that a piece went to a target. If presses were wasted, it has them in words."""

    wasted: int
    pressed: str = ""
    better: str = ""


def diagnose(recent: Sequence[Played[DropMode]]) -> Thinking[Diagnosis[DropMode]]:
    """Return the costliest habits in these runs, which come latest first."""
    tries: dict[Target, list[_Try]] = {}  # the latest first
    runs, left = 0, MOST_PIECES
    for number, played in enumerate(recent):
        start, end = number / len(recent), (number + 1) / len(recent)
        own, replayed = yield from within(_own_pieces(played, left), start, end)
        for placed in reversed(own):
            piece = finesse.canonical(placed.lock.piece)
            target = Target(piece.kind, piece.turn, piece.left)
            if judged := _judge(placed, target):
                tries.setdefault(target, []).append(judged)
            yield end
        if own:
            runs += 1
        left -= replayed
        if left <= 0:
            break
    costs = {
        target: sum(attempt.wasted for attempt in made)
        for target, made in tries.items()
        if any(attempt.wasted for attempt in made[:MENDED_AFTER])
    }
    costliest = Counter(costs).most_common(NAMED)  # of equals, the one placed last
    return Diagnosis(runs, [_habit(target, tries[target]) for target, _ in costliest], TRAINER)


def _own_pieces(played: Played[DropMode], most: int) -> Thinking[tuple[list[Placed], int]]:
    """Replay up to `most` pieces. Return those that the player placed, and the number replayed."""
    placed: list[Placed] = []
    try:
        for progress, pieces in Watcher(played.replay).steps():
            placed += pieces
            if len(placed) > most:  # the player's own are counted from the end, which is not known
                are_all_own = played.replay.standing in _PLAYED_FROM_THE_START
                return placed[:most] if are_all_own else [], most
            yield progress
    except InputError:
        return [], 0
    return placed[max(0, len(placed) - played.pieces) :], len(placed)


def _judge(placed: Placed, target: Target) -> _Try | None:
    """Judge one piece, or return None if a drill of that target would not teach the same route."""
    lock, presses, _, drilled = placed
    if lock.instant_gravity or (drilled and lock.piece.cells != drilled.target.cells):
        return None
    route = finesse.shortest_route(lock.well, lock.piece)
    if route is None or route != finesse.shortest_route(Well(), Piece.at(*target, 0)):
        return None
    if not (fault := finesse.fault_of(lock)):
        return _Try(0)
    wasted = fault.spent - fault.needed
    if fault.counts_rotations:
        made = [name_of(action) for action, _ in presses if action in QUARTERS]
        needed = [name_of(press) for press in route if press in QUARTERS]
        # Translators: in a list of presses, moving the piece with a finger.
        drag = gettext("drag")
        better = _listed([*needed, drag]) if needed else gettext("only drag")
        return _Try(wasted, _listed([*made, drag]), better)
    better = _listed(map(name_of, route)) or gettext("only {hard}")
    return _Try(wasted, _listed(map(_name_press, presses)), better)


def _name_press(press: KeyPress) -> str:
    key = name_of(press.action)
    if press.how == "held":
        return gettext("{key} (held down)", key=key)
    if press.how == "still held":
        return gettext("{key} (still down from the last piece)", key=key)
    return key


def _listed(presses: Iterable[str]) -> str:
    """Join names of presses with commas. Repeats become "×2", and a long list is cut short."""
    repeats = ((press, len(list(same))) for press, same in groupby(presses))
    words = [f"{press}\u00a0×{times}" if times > 1 else press for press, times in repeats]
    return listed([*words[:_MOST_LISTED], "…"] if len(words) > _MOST_LISTED else words)


def _habit(target: Target, tries: list[_Try]) -> Habit:
    """Sum up a target's tries, with the commonest fault as the example."""
    faults = [attempt for attempt in tries if attempt.wasted]
    [(usual, _)] = Counter(faults).most_common(1)
    cells = Piece.at(*target, 0).cells
    return Habit(
        target,
        name=_name(target),
        outline="".join(f"M{x}.14 {3 - y}.14h.72v.72h-.72z" for x, y in cells),
        faults=len(faults),
        tries=len(tries),
        wasted=sum(fault.wasted for fault in faults),
        pressed=usual.pressed,
        better=usual.better,
    )


def _name(target: Target) -> str:
    """Name the piece as it lies, and its place. These are two labels that each stand alone."""
    kind, turn, x = target
    first, last = x + 1, x + SHAPES[kind][turn].width
    if first == last:
        place = gettext("column {column}", column=last)
    else:
        place = gettext("columns {first} to {last}", first=first, last=last)
    return side_by_side(_piece_name(kind, turn), place)


def _piece_name(kind: str, turn: int) -> str:
    if kind == "O":
        return gettext("{letter} piece", letter=kind)
    if not turn:
        return gettext("{letter} piece, flat", letter=kind)
    if kind in "ISZ":
        return gettext("{letter} piece, upright", letter=kind)
    if turn == 1:
        return gettext("{letter} piece, rotated right", letter=kind)
    if turn == 2:
        return gettext("{letter} piece, upside down", letter=kind)
    return gettext("{letter} piece, rotated left", letter=kind)
