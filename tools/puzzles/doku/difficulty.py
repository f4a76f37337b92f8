"""How hard a puzzle is for a person: how much its easiest solution asks them to see and imagine."""

from game.doku.rules.board import from_text
from game.doku.rules.pieces import SIZE
from game.kit.core.start import Position
from tools.puzzles.doku.trying import Attempt, Way, sensible_results, ways
from tools.puzzles.shipped import halvings

_DIAGONALS = "NM"  # their blocks touch only at the corners, so their gaps are hard to spot


def points(position: Position) -> float:
    assert position.board and position.goal
    attempt = Attempt(from_text(position.board), position.queue, position.goal.kind)
    result = position.goal.amount or 1
    effort = min(_effort(attempt.board, way) for way in ways(attempt, result))
    return effort + halvings(float(sensible_results(attempt)[result])) / 2


def _effort(board: int, way: Way) -> float:
    # A nearly full line stands out on an open board or a packed one, but not on a mixed one.
    blocks = board.bit_count()
    clutter = min(blocks, SIZE**2 - blocks) / (SIZE**2 // 2)
    lines = sum(len(played.lines) for played in way)
    diagonals = sum(played.kind in _DIAGONALS for played in way)
    in_cleared_room = 0
    for played in way:
        in_cleared_room += bool(played.mask & board)
        board |= played.mask
    return len(way) + clutter * lines + (diagonals + in_cleared_room) / 2
