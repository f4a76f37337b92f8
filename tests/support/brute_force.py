"""BlockDoku's rules on sets of cells, and brute force over them, apart from the game's own."""

from functools import cache
from itertools import product
from random import Random

from hypothesis import strategies as st

from game.doku.rules.pieces import DRAWINGS, KINDS

CELLS = list(product(range(9), repeat=2))
LINES = [
    frozenset(cell for cell in CELLS if line_of(*cell) == number)
    for line_of in (lambda r, c: r, lambda r, c: c, lambda r, c: r // 3 * 3 + c // 3)
    for number in range(9)
]


def cells_of(board):
    return frozenset((row, column) for row, column in CELLS if board >> 9 * row + column & 1)


def covered(kind, turns, row, column):
    drawing = DRAWINGS[kind].rows.split("/")
    for _ in range(turns):
        drawing = list(zip(*reversed(drawing), strict=True))
    return frozenset(
        (row + down, column + across)
        for down, marks in enumerate(drawing)
        for across, mark in enumerate(marks)
        if mark == "#"
    )


@cache
def placements(kind):
    anywhere = {covered(kind, turns, *cell) for turns in range(4) for cell in CELLS}
    return list(filter(frozenset(CELLS).issuperset, anywhere))


def put(taken, piece):
    taken |= piece
    return taken.difference(*filter(taken.issuperset, LINES))


def follow(board, steps):
    """The cells taken after these steps, which must be legal."""
    taken = cells_of(board)
    for step in steps:
        piece = covered(*step)
        assert piece in placements(step.kind) and taken.isdisjoint(piece), step
        taken = put(taken, piece)
    return taken


def most_placed(board, hand, first=None):
    """How many of the hand's pieces can be placed, trying everything."""

    def search(taken, left, choices):
        most = 0
        for kind in set(choices):
            rest = left.replace(kind, "", 1)
            for piece in filter(taken.isdisjoint, placements(kind)):
                most = max(most, 1 + (search(put(taken, piece), rest, rest) if rest else 0))
                if most == len(left):
                    return most
        return most

    return search(cells_of(board), hand, first or hand)


def placeable_hands(board):
    """Every hand of three that can be placed, as sorted letters."""

    @cache
    def hands(taken, size):
        if size == 1:
            return {kind for kind in KINDS if any(map(taken.isdisjoint, placements(kind)))}
        return {
            "".join(sorted(kind + rest))
            for kind in KINDS
            for piece in filter(taken.isdisjoint, placements(kind))
            for rest in hands(put(taken, piece), size - 1)
        }

    return hands(cells_of(board), 3)


def scattered(seed, blocks):
    """A board of so many blocks at random, less any lines that they fill."""
    taken = put(frozenset(), frozenset(Random(seed).sample(CELLS, blocks)))
    return sum(1 << 9 * row + column for row, column in taken)


def boards(fewest, most):
    return st.builds(scattered, st.integers(0, 2**32), st.integers(fewest, most))


hands = st.text(KINDS, min_size=1, max_size=3)
whole_hands = st.text(KINDS, min_size=3, max_size=3)
