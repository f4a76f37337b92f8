"""Rates a board for the planner, as a weighted sum of things that a player can see.

`quick_rating` is cheap enough for every position. `deep_rating` costs ten times as much, and is
added for the few that look best. Weights are in hundredths of a point, and docs/tuning.md says how
they were set.
"""

from math import isqrt
from operator import itemgetter
from typing import NamedTuple

from game.doku.rules.board import COLUMNS, ROWS, WHOLE, union
from game.doku.rules.pieces import KINDS, SIZE
from game.doku.rules.placements import completing_by_line, fitting, flags, of_kinds

_HAS_RIGHT: int = WHOLE ^ COLUMNS[-1]  # the cells that have a neighbour to their right
_HAS_BELOW: int = WHOLE ^ ROWS[-1]
_AWKWARD = of_kinds("OFXYM")


class Weights(NamedTuple):
    block: int  # for each block on the board
    edge: int  # for each edge between a block and a free cell
    line: tuple[int, ...]  # for each line, indexed by how many blocks it holds
    room: int  # times the square root of how many placements fit
    awkward_room: int  # the same, for the pieces that are hardest to fit
    dead_kind: int  # for each kind of piece that fits nowhere
    ready_line: int  # for each line that some piece could clear now
    clearer: int  # for each kind of piece that could clear a line now
    point: int = 0  # for each point scored on the way to this board
    crowding: int = 0  # times the square of the number of blocks
    # These two are multiplied by the length of the streak.
    streak: int = 0
    streak_line: tuple[int, ...] = (0,) * SIZE
    # These three are multiplied by that, and by how many kinds could keep the streak going.
    promise: int = 0
    promise_ready_line: int = 0
    promise_block: int = 0
    # These replace `block` with 2, 3, … hands left, when there is less time to clear a block.
    late_block: tuple[int, ...] = ()


def quick_rating(weights: Weights, board: int, fills: bytes, streak: int) -> int:
    """Rate a board by its blocks, edges and lines. `fills` is how many blocks each line holds."""
    blocks = board.bit_count()
    # A bit is set here for each cell that differs from the one to its right, or below it.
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


def deep_rating(weights: Weights, board: int, streak: int, left: str) -> int:
    """Rate a board by where pieces fit and what they could clear. `left` is yet to place."""
    fits = fitting(board)
    ready = [ways for completing in completing_by_line(board) if (ways := completing & fits)]
    clears = union(ready)
    clearers = flags(clears).bit_count()
    worth = (
        weights.room * isqrt(16 * fits.bit_count())
        + weights.awkward_room * isqrt(16 * (fits & _AWKWARD).bit_count())
        + weights.dead_kind * (len(KINDS) - flags(fits).bit_count())
        + weights.ready_line * len(ready)
        + weights.clearer * clearers
    )
    if left:  # the next piece is known, so it is certain whether the streak can go on
        clearers = len(KINDS) if clears & of_kinds(left) else 0
    promise = (
        weights.promise
        + weights.promise_ready_line * len(ready)
        + weights.promise_block * board.bit_count()
    )
    return worth + streak * clearers * promise
