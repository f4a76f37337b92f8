"""Picks hands to try on a board. A real deal ignores the board, so any hand could have come."""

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
    """Return random hands. Every third one has two pieces in place of three."""
    return [draw(chance, HAND if deal % HAND else HAND - 1) for deal in range(_DEALS)]


def filling_lines_apart(board: int, chance: Chance) -> list[str]:
    return _emptying(board, chance, crossing=False)


def filling_lines_that_cross(board: int, chance: Chance) -> list[str]:
    return _emptying(board, chance, crossing=True)


def _emptying(board: int, chance: Chance, crossing: bool) -> list[str]:
    """Return hands that exactly fill some lines which hold every block, and so empty the board.

    Chance would seldom deal such a hand. `crossing` says whether any of those lines share a cell.
    """
    covers = _covers(board, 0, 0)
    free_sets = {
        cells & ~board for cells, lines in covers if crossing == (cells.bit_count() < SIZE * lines)
    }
    hands = {"".join(sorted(hand)) for free in free_sets for hand in _tilings(free, HAND)}
    several = chance.shuffled(sorted(hand for hand in hands if len(hand) > 1))
    return ["".join(chance.shuffled(hand)) for hand in several[:_DEALS]]


def _covers(board: int, cells: int, lines: int) -> Iterator[tuple[int, int]]:
    """Yield each set of a few lines that holds every block: its cells, and how many lines."""
    if (cells & ~board).bit_count() > HAND * _LARGEST_PIECE:
        return
    if not (left := board & ~cells):
        yield cells, lines
    elif lines < _MOST_LINES:
        for line in LINES:
            if line & left & -left:  # it holds the first block that is not covered yet
                yield from _covers(board, cells | line, lines + 1)


def _tilings(free: int, pieces: int) -> Iterator[str]:
    """Yield the letters of each way to cover the `free` cells exactly, with at most `pieces`."""
    if not free:
        yield ""
    elif free.bit_count() <= pieces * _LARGEST_PIECE:
        for number in bits(fitting(~free) & COVERING[next(bits(free))]):
            for rest in _tilings(free ^ MASKS[number], pieces - 1):
                yield STEPS[number].kind + rest
