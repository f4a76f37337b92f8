"""What a board is worth to the planner: a weighted sum of things that a player can see.

`look` is cheap enough for every position. `study` costs ten times as much, and is added for the
few that look best. Weights are in hundredths of a point; docs/tuning.md says how they were set.
"""

from math import isqrt
from operator import itemgetter
from typing import NamedTuple

from game.doku.rules.board import COLUMNS, ROWS, WHOLE, union
from game.doku.rules.pieces import KINDS, SIZE
from game.doku.rules.placements import completing_each, fitting, flags, of_kinds

_HAS_RIGHT: int = WHOLE ^ COLUMNS[-1]
_HAS_BELOW: int = WHOLE ^ ROWS[-1]
_AWKWARD = of_kinds("OFXYM")


class Weights(NamedTuple):
    block: int
    edge: int  # between a block and a free cell
    line: tuple[int, ...]  # by how many blocks it holds
    room: int  # the root of how many placements fit
    awkward_room: int  # the same, for the pieces that are hardest to fit
    dead_kind: int
    ready_line: int  # one that some piece could clear now
    clearer: int  # a kind that could clear now
    point: int = 0  # scored on the way
    crowding: int = 0  # blocks, squared
    # For each move of the streak:
    streak: int = 0
    streak_line: tuple[int, ...] = (0,) * SIZE
    # For each move of the streak, times the kinds that could clear now and so keep it going:
    promise: int = 0
    promise_ready_line: int = 0
    promise_block: int = 0
    # A block's weight with 2, 3, … hands left. It is worth less with less time left to clear it.
    late_block: tuple[int, ...] = ()


def look(weights: Weights, board: int, fills: bytes, streak: int) -> int:
    """`fills` is how many blocks each line holds."""
    blocks = board.bit_count()
    across, down = (board ^ board >> 1) & _HAS_RIGHT, (board ^ board >> SIZE) & _HAS_BELOW
    by_fill = itemgetter(*fills)
    worth: int = (
        blocks * (weights.block + weights.crowding * blocks)
        + weights.edge * (across.bit_count() + down.bit_count())
        + sum(by_fill(weights.line))
    )
    if streak:
        worth += streak * (weights.streak + sum(by_fill(weights.streak_line)))
    return worth


def study(weights: Weights, board: int, streak: int, left: str) -> int:
    """What the pieces could do on this board. `left` is the rest of the hand."""
    fits = fitting(board)
    ready = [ways for completing in completing_each(board) if (ways := completing & fits)]
    clears = union(ready)
    clearers = flags(clears).bit_count()
    worth = (
        weights.room * isqrt(16 * fits.bit_count())
        + weights.awkward_room * isqrt(16 * (fits & _AWKWARD).bit_count())
        + weights.dead_kind * (len(KINDS) - flags(fits).bit_count())
        + weights.ready_line * len(ready)
        + weights.clearer * clearers
    )
    if left:  # the next piece is one of these, so the streak surely can or cannot go on
        clearers = len(KINDS) if clears & of_kinds(left) else 0
    promise = (
        weights.promise
        + weights.promise_ready_line * len(ready)
        + weights.promise_block * board.bit_count()
    )
    return worth + streak * clearers * promise
