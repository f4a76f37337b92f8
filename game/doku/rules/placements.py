"""The 2,061 placements, numbered, so that a set of them is one integer.

A search can then ask about every piece at once: where they fit is nine look-ups, and which of them
clear a line is 27. Each kind's numbers are followed by a spare one, the kind's flag.
"""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from game.doku.rules.board import CELLS, LINES, WHOLE, bits, cleared, fills, union
from game.doku.rules.pieces import KINDS, ORIENTATIONS, SIZE


class Step(NamedTuple):
    """A piece, its clockwise turns, and the top left of its turned box."""

    kind: str
    turns: int
    row: int
    column: int


STEPS: dict[int, Step] = {}
MASKS: dict[int, int] = {}  # the cells that each placement takes
FILLS: dict[int, int] = {}  # how many of them are in each line, a byte to a line
OF_KIND: dict[str, int] = {}
FLAG: dict[str, int] = {}
COVERING = [0] * CELLS  # the placements that take each cell


def _number_placements() -> None:
    number = 0
    cell_fills = [int.from_bytes(fills(1 << cell)) for cell in range(CELLS)]
    for kind in KINDS:
        first = number
        for orientation in ORIENTATIONS[kind]:
            for corner in bits(orientation.corners):
                STEPS[number] = Step(kind, orientation.turns, *divmod(corner, SIZE))
                MASKS[number] = orientation.mask << corner
                FILLS[number] = 0
                for offset in orientation.offsets:
                    FILLS[number] += cell_fills[corner + offset]
                    COVERING[corner + offset] |= 1 << number
                number += 1
        FLAG[kind] = 1 << number
        OF_KIND[kind] = FLAG[kind] - (1 << first)
        number += 1


def _missing_blocks_of(row: int) -> list[int]:
    """For each of the row's 512 fillings, the placements that touch none of its blocks."""
    table = [_EVERY]
    for covering in COVERING[row * SIZE : (row + 1) * SIZE]:
        elsewhere = _EVERY ^ covering
        table += [placements & elsewhere for placements in table]
    return table


_number_placements()
_EVERY = sum(OF_KIND.values())
EVERY_FLAG = sum(FLAG.values())
_ROW_TABLES = [_missing_blocks_of(row) for row in range(SIZE)]


def of_kinds(kinds: Iterable[str]) -> int:
    return union([OF_KIND[kind] for kind in kinds])


def flags(placements: int) -> int:
    """The flags of the kinds among them. Adding all ones carries any placement into its flag."""
    return (placements + _EVERY) & EVERY_FLAG


def fitting(board: int) -> int:
    found = _EVERY
    for table in _ROW_TABLES:
        found &= table[board & 511]
        board >>= SIZE
    return found


@cache
def _filling(gap: int) -> int:
    """The placements that cover all of a line's free cells."""
    found = _EVERY
    for cell in bits(gap):
        found &= COVERING[cell]
    return found


def completing_each(board: int) -> Iterator[int]:
    """For each line that one piece could fill, the placements that would, fitting or not."""
    free = board ^ WHOLE
    return filter(None, map(_filling, [line & free for line in LINES]))


def completing(board: int) -> int:
    return union(completing_each(board))


def after(board: int, number: int) -> int:
    return cleared(board | MASKS[number])
