"""Hands to try on a board. The deal never looks at the board, so any hand could have come."""

from collections.abc import Iterator

from game.doku.rules.board import LINES, bits
from game.doku.rules.dealing import HAND, draw
from game.doku.rules.pieces import SIZE
from game.doku.rules.placements import COVERING, MASKS, STEPS, fitting
from game.kit.core.chance import Chance

_DEALS = 9
_LARGEST_PIECE = 5
_MOST_LINES = 4


def dealt(board: int, chance: Chance) -> list[str]:
    return [draw(chance, HAND if deal % HAND else HAND - 1) for deal in range(_DEALS)]


def filling_lines_apart(board: int, chance: Chance) -> list[str]:
    return _emptying(board, chance, crossing=False)


def filling_lines_that_cross(board: int, chance: Chance) -> list[str]:
    return _emptying(board, chance, crossing=True)


def _emptying(board: int, chance: Chance, crossing: bool) -> list[str]:
    """Chance would seldom deal one, so these fill the gaps of lines that hold every block."""
    covers = _covers(board, 0, 0)
    gaps = {
        cells & ~board for cells, lines in covers if crossing == (cells.bit_count() < SIZE * lines)
    }
    hands = {"".join(sorted(hand)) for gap in gaps for hand in _tilings(gap, HAND)}
    several = chance.shuffled(sorted(hand for hand in hands if len(hand) > 1))
    return ["".join(chance.shuffled(hand)) for hand in several[:_DEALS]]


def _covers(board: int, cells: int, lines: int) -> Iterator[tuple[int, int]]:
    """The cells of a few lines that hold every block, and how many lines those are."""
    if (cells & ~board).bit_count() > HAND * _LARGEST_PIECE:
        return
    if not (left := board & ~cells):
        yield cells, lines
    elif lines < _MOST_LINES:
        for line in LINES:
            if line & left & -left:
                yield from _covers(board, cells | line, lines + 1)


def _tilings(gap: int, pieces: int) -> Iterator[str]:
    if not gap:
        yield ""
    elif gap.bit_count() <= pieces * _LARGEST_PIECE:
        for number in bits(fitting(~gap) & COVERING[next(bits(gap))]):
            for rest in _tilings(gap ^ MASKS[number], pieces - 1):
                yield STEPS[number].kind + rest
