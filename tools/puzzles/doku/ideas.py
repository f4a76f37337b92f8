"""Each pack teaches one idea, and these tests say whether a puzzle has it.

Those that take only an attempt are quick checks of a hand at first sight. Those that also take
`ways` must hold for every one of its solutions. A dead piece is one that fits nowhere.
"""

from itertools import combinations

from game.doku.rules.board import bits, fits_somewhere, full_lines
from game.doku.rules.placements import MASKS
from tools.puzzles.doku.trying import Attempt, Way

_FEW_PLACES = 9  # for each piece, on average


def any_hand(attempt: Attempt) -> bool:
    return True


def is_tight(attempt: Attempt) -> bool:
    """Whether every piece fits somewhere, but in few places."""
    return attempt.placements.bit_count() <= _FEW_PLACES * len(attempt.hand) and not _dead_count(
        attempt
    )


def one_is_dead(attempt: Attempt) -> bool:
    return _dead_count(attempt) == 1


def is_jammed(attempt: Attempt) -> bool:
    """Whether the pieces all differ, some piece is dead, and another can clear a line."""
    return (
        len(set(attempt.hand)) == len(attempt.hand)
        and _dead_count(attempt) > 0
        and offers_a_clear(attempt)
    )


def offers_a_clear(attempt: Attempt) -> bool:
    return bool(attempt.clearing)


def offers_clears(attempt: Attempt) -> bool:
    """Whether there are as many different clears, by piece or by lines, as there are pieces."""
    firsts = (attempt.then(number).way[0] for number in bits(attempt.clearing))
    return len({(first.kind, *first.lines) for first in firsts}) >= len(attempt.hand)


def _dead_count(attempt: Attempt) -> int:
    return sum(not fits_somewhere(attempt.board, kind) for kind in attempt.hand)


def share_the_space(attempt: Attempt, ways: list[Way]) -> bool:
    """Whether no solution puts a piece where a clear has made room."""
    return not any(
        one & other
        for way in ways
        for one, other in combinations((attempt.board, *(played.mask for played in way)), 2)
    )


def clear_for_room(attempt: Attempt, ways: list[Way]) -> bool:
    """Whether no solution fills a line with its first two pieces together."""
    return not any(map(_builds_a_line, ways))


def build_for_room(attempt: Attempt, ways: list[Way]) -> bool:
    """Whether every solution fills a line with its first two pieces together."""
    return all(map(_builds_a_line, ways))


def _builds_a_line(way: Way) -> bool:
    """Whether the first piece clears nothing, but is part of a line that the second clears."""
    first, second, *_ = way
    return not first.lines and any(line & first.mask for line in second.lines)


def one_order(attempt: Attempt, ways: list[Way]) -> bool:
    """Whether the pieces fit in only one order, with a clear from each of the first two."""
    orders = {"".join(played.kind for played in way) for way in ways}
    return len(orders) == 1 and all(first.lines and second.lines for first, second, _ in ways)


def wait_for_several(attempt: Attempt, ways: list[Way]) -> bool:
    """Whether every solution holds back a line that is ready, to clear it with others."""
    ready = {
        line
        for number in bits(attempt.clearing)
        for line in full_lines(attempt.board | MASKS[number])
    }
    return all(
        not way[0].lines and any(len(move.lines) > 1 and ready & {*move.lines} for move in way)
        for way in ways
    )


def clear_every_move(attempt: Attempt, ways: list[Way]) -> bool:
    return all(played.lines for way in ways for played in way)


def line_by_line(attempt: Attempt, ways: list[Way]) -> bool:
    """Whether no solution clears two lines that cross in one move."""
    return not any(map(_clears_a_crossing, ways))


def clear_a_crossing(attempt: Attempt, ways: list[Way]) -> bool:
    return all(map(_clears_a_crossing, ways))


def _clears_a_crossing(way: Way) -> bool:
    """Whether one of its moves clears two lines that share a cell."""
    return any(one & other for played in way for one, other in combinations(played.lines, 2))
