"""What each pack teaches, as tests of a hand at first sight and of every one of its solutions."""

from itertools import combinations

from game.doku.rules.board import bits, fits_somewhere, full_lines
from game.doku.rules.placements import MASKS
from tools.puzzles.doku.trying import Try, Way

_FEW_PLACES = 9  # for each piece, on average


def any_hand(it: Try) -> bool:
    return True


def is_tight(it: Try) -> bool:
    return it.placements.bit_count() <= _FEW_PLACES * len(it.hand) and not _dead(it)


def one_is_dead(it: Try) -> bool:
    return _dead(it) == 1


def is_jammed(it: Try) -> bool:
    return len(set(it.hand)) == len(it.hand) and _dead(it) > 0 and offers_a_clear(it)


def offers_a_clear(it: Try) -> bool:
    return bool(it.clearing)


def offers_clears(it: Try) -> bool:
    """Of different lines, or with different pieces."""
    firsts = (it.then(number).way[0] for number in bits(it.clearing))
    return len({(first.kind, *first.lines) for first in firsts}) >= len(it.hand)


def _dead(it: Try) -> int:
    return sum(not fits_somewhere(it.board, kind) for kind in it.hand)


def share_the_space(it: Try, ways: list[Way]) -> bool:
    """No piece goes where a clear has made room."""
    return not any(
        one & other
        for way in ways
        for one, other in combinations((it.board, *(played.mask for played in way)), 2)
    )


def clear_for_room(it: Try, ways: list[Way]) -> bool:
    """A piece is dead, so they all clear. No line takes two pieces to fill."""
    return not any(map(_builds_a_line, ways))


def build_for_room(it: Try, ways: list[Way]) -> bool:
    return all(map(_builds_a_line, ways))


def _builds_a_line(way: Way) -> bool:
    first, second, *_ = way
    return not first.lines and any(line & first.mask for line in second.lines)


def one_order(it: Try, ways: list[Way]) -> bool:
    orders = {"".join(played.kind for played in way) for way in ways}
    return len(orders) == 1 and all(first.lines and second.lines for first, second, _ in ways)


def wait_for_several(it: Try, ways: list[Way]) -> bool:
    """A line that could be cleared at once is kept, to go with others."""
    ready = {line for number in bits(it.clearing) for line in full_lines(it.board | MASKS[number])}
    return all(
        not way[0].lines and any(len(each.lines) > 1 and ready & {*each.lines} for each in way)
        for way in ways
    )


def clear_every_move(it: Try, ways: list[Way]) -> bool:
    return all(played.lines for way in ways for played in way)


def line_by_line(it: Try, ways: list[Way]) -> bool:
    return not any(map(_clears_a_crossing, ways))


def clear_a_crossing(it: Try, ways: list[Way]) -> bool:
    return all(map(_clears_a_crossing, ways))


def _clears_a_crossing(way: Way) -> bool:
    return any(one & other for played in way for one, other in combinations(played.lines, 2))
