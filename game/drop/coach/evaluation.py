"""How bad a stack looks to the bot, in each of its styles."""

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
_SPOILT_ROW = 90  # a row with a hole
_COVER = 10  # a block up to three rows above a hole
_BLOCKED_SHAFT = 50
_EXCESS = 3  # the square of the rows above the calm height
_LANDING_ROW = 3  # each row that a piece's top is above the floor
_FATAL = 1_000_000

_DOORWAY = 0b1111 << STRIDE * RIM + 3  # where pieces appear


class Evaluation(NamedTuple):
    """How far the bot looks, and what it minds."""

    depth: int  # pieces placed
    breadth: int  # stacks kept after each
    shaft: int  # cells kept empty for Quads
    calm_height: int  # rows that cost nothing
    clears: tuple[int, ...]  # the cost of clearing 0 to 4 lines

    def move_cost(self, cells: int, lines: int) -> int:
        cost = self.clears[lines] + cells.bit_length() // STRIDE * _LANDING_ROW
        return cost if cells & UNDER_RIM else cost + _FATAL

    def stack_cost(self, stack: int) -> int:
        solid = bitboard.shadow(stack)
        walled = solid | WALLS | self.shaft
        beside = walled << 1 | 1
        steps = (walled ^ beside).bit_count()
        slots = beside & walled >> 1 & ~walled
        deep_slots = slots & slots >> STRIDE
        cost = (
            _STEP * steps
            + _SLOT * slots.bit_count()
            + _DEEP_SLOT * deep_slots.bit_count()
            + _DEEPER_SLOT * (deep_slots & deep_slots >> STRIDE).bit_count()
        )
        if holes := solid ^ stack:
            # Adding a full row's worth carries into the wall bit of each row that has a hole.
            spoilt_rows = (holes + WALLS - FIRST_COLUMN) & WALLS
            cover = stack & (holes << STRIDE | holes << 2 * STRIDE | holes << 3 * STRIDE)
            cost += _HOLE * holes.bit_count() + _SPOILT_ROW * spoilt_rows.bit_count()
            cost += _COVER * cover.bit_count()
        if blocked := solid & self.shaft:
            cost += _BLOCKED_SHAFT * blocked.bit_count()
        if (excess := -(-stack.bit_length() // STRIDE) - self.calm_height) > 0:
            cost += _EXCESS * excess * excess + _FATAL * bool(stack & _DOORWAY)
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
    """A high stack is dug down first, whatever the style."""
    return SCORE if style == "score" and height <= _TOO_HIGH_TO_WAIT else SAFETY
