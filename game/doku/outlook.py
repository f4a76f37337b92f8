"""What a board is worth to the planner: a weighted sum of things that a player can see."""

from math import isqrt
from typing import NamedTuple

from game.doku.board import COLUMNS, ROWS, WHOLE, union
from game.doku.pieces import KINDS, SIZE
from game.doku.placements import filling, fitting, flags, gaps, of_kinds

_HAS_RIGHT: int = WHOLE ^ COLUMNS[-1]
_HAS_BELOW: int = WHOLE ^ ROWS[-1]
_AWKWARD = of_kinds("OFXYM")


class Weights(NamedTuple):
    point: int  # each point scored on the way
    block: int
    crowding: int  # blocks, squared
    edge: int  # between a block and a free cell
    room: int  # the root of how many placements fit
    awkward_room: int  # the same, for the pieces that are hardest to fit
    dead_kind: int
    ready_line: int  # a line that some piece could clear now
    clearer: int  # a kind that could clear now
    # These count for each move of the streak and each clearer: the chance that it goes on.
    streak: int
    streak_line: int
    streak_block: int
    gap: tuple[int, ...]  # a line, by how many cells it lacks


def worth(weights: Weights, board: int, streak: int, to_place: int) -> int:
    """`to_place` is every placement of the pieces left in the hand; 0 if a new hand is due."""
    fits, lacking = fitting(board), gaps(board)
    ready = [ways for fills in map(filling, lacking) if fills and (ways := fills & fits)]
    clears = union(ready)
    clearers = flags(clears).bit_count()
    blocks = board.bit_count()
    across, down = (board ^ board >> 1) & _HAS_RIGHT, (board ^ board >> SIZE) & _HAS_BELOW
    by_gap = weights.gap
    total = (
        blocks * (weights.block + weights.crowding * blocks)
        + weights.edge * (across.bit_count() + down.bit_count())
        + weights.room * isqrt(16 * fits.bit_count())
        + weights.awkward_room * isqrt(16 * (fits & _AWKWARD).bit_count())
        + weights.dead_kind * (len(KINDS) - flags(fits).bit_count())
        + weights.ready_line * len(ready)
        + weights.clearer * clearers
        + sum([by_gap[gap.bit_count()] for gap in lacking])
    )
    if to_place:  # the next piece is known, so the streak's future is no matter of chance
        clearers = len(KINDS) if clears & to_place else 0
    promise = weights.streak + weights.streak_line * len(ready) + weights.streak_block * blocks
    return total + streak * clearers * promise
