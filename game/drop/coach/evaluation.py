"""How the hint bot rates a stack, in each of its styles. A lower cost is better."""

from typing import Literal, NamedTuple

from game.drop.coach import bitboard
from game.drop.coach.bitboard import FIRST_COLUMN, STRIDE, UNDER_RIM, WALLS
from game.drop.rules.well import RIM, WIDTH

Style = Literal["safety", "score"]

# What each of these costs.
_STEP = 10  # a row of difference between neighbouring columns
_SLOT = 4  # an open cell with both neighbours filled
_DEEP_SLOT = 10  # more, for one under another
_DEEPER_SLOT = 15  # more again, under two
_HOLE = 50
_ROW_WITH_HOLE = 90
_COVER = 10  # a block up to three rows above a hole
_BLOCKED_SHAFT = 50  # a filled or covered cell of the column that is kept for Quads
_EXCESS = 3  # the square of the rows above the calm height
_LANDING_ROW = 3  # each row that a piece's top is above the floor
_FATAL = 1_000_000

_SPAWN_ROW = 0b1111 << STRIDE * RIM + 3  # the lower row of the cells where pieces spawn


class Evaluation(NamedTuple):
    """A style of play: how far the bot looks, and what it avoids."""

    depth: int  # pieces placed
    breadth: int  # stacks kept after each
    shaft: int  # cells kept empty for Quads
    calm_height: int  # rows that cost nothing
    clears: tuple[int, ...]  # the cost of clearing 0 to 4 lines

    def move_cost(self, cells: int, lines: int) -> int:
        """Return the cost of locking a piece on `cells`, which clears `lines`."""
        cost = self.clears[lines] + cells.bit_length() // STRIDE * _LANDING_ROW
        return cost if cells & UNDER_RIM else cost + _FATAL

    def stack_cost(self, stack: int) -> int:
        """Return the cost of a stack's bumps, slots, holes and height."""
        solid = bitboard.shadow(stack)
        walled = solid | WALLS | self.shaft  # the shaft counts as a wall, not as a slot
        left_is_filled = walled << 1 | 1
        steps = (walled ^ left_is_filled).bit_count()
        slots = left_is_filled & walled >> 1 & ~walled
        deep_slots = slots & slots >> STRIDE
        cost = (
            _STEP * steps
            + _SLOT * slots.bit_count()
            + _DEEP_SLOT * deep_slots.bit_count()
            + _DEEPER_SLOT * (deep_slots & deep_slots >> STRIDE).bit_count()
        )
        if holes := solid ^ stack:
            # Adding a full row's worth carries into the wall bit of each row that has a hole.
            rows_with_holes = (holes + WALLS - FIRST_COLUMN) & WALLS
            cover = stack & (holes << STRIDE | holes << 2 * STRIDE | holes << 3 * STRIDE)
            cost += _HOLE * holes.bit_count() + _ROW_WITH_HOLE * rows_with_holes.bit_count()
            cost += _COVER * cover.bit_count()
        if blocked := solid & self.shaft:
            cost += _BLOCKED_SHAFT * blocked.bit_count()
        if (excess := bitboard.height(stack) - self.calm_height) > 0:
            cost += _EXCESS * excess * excess
            if stack & _SPAWN_ROW:
                cost += _FATAL
        return cost


SAFETY = Evaluation(depth=3, breadth=3, shaft=0, calm_height=3, clears=(0, -20, -40, -60, -80))
SCORE = Evaluation(
    depth=5,
    breadth=8,
    shaft=FIRST_COLUMN << WIDTH - 1,
    calm_height=9,
    clears=(0, 60, 90, 100, -200),
)
_TOO_HIGH_TO_WAIT = 13


def evaluation_for(style: Style, height: int) -> Evaluation:
    """Return the style's evaluation. A high stack is always played for safety."""
    return SCORE if style == "score" and height <= _TOO_HIGH_TO_WAIT else SAFETY
