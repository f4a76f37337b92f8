"""Decides exactly whether some pieces can all be placed. Lines clear, so order can matter."""

from collections.abc import Iterator, Sequence

from game.doku.rules.board import bits
from game.doku.rules.placements import OF_KIND, STEPS, Step, after, completing, fitting, of_kinds
from game.kit.core.thinking import Thinking, answer

_TRIES_A_SLICE = 40  # dead ends between two yields


def placeable(board: int, kinds: Sequence[str]) -> bool:
    return answer(solve(board, kinds)) is not None


def solve(
    board: int, kinds: Sequence[str], first: str | None = None
) -> Thinking[list[Step] | None]:
    """Return steps that place all of `kinds`, beginning with `first` if it is given, or None."""
    hand = "".join(kinds)
    if not hand:
        return []
    openings = _worth_trying(board, hand) & of_kinds(first or hand)
    tries = 0
    for done, number in enumerate(bits(openings)):
        for way in _attempts(board, hand, number):
            if way:
                return way
            tries += 1
            if tries % _TRIES_A_SLICE == 0:
                yield done / openings.bit_count()
    return None


def _attempts(board: int, hand: str, number: int) -> Iterator[list[Step] | None]:
    """Yield each way to place the hand that begins with this placement, and None at dead ends."""
    step = STEPS[number]
    board, rest = after(board, number), hand.replace(step.kind, "", 1)
    if not rest:
        yield [step]
        return
    for following in bits(_worth_trying(board, rest)):
        for way in _attempts(board, rest, following):
            yield way and [step, *way]
    yield None


def _worth_trying(board: int, hand: str) -> int:
    """Return the placements of the hand's pieces that fit, less some that are sure to fail."""
    fits = fitting(board) & of_kinds(hand)
    if fits and len(hand) == 2 and not all(fits & OF_KIND[kind] for kind in hand):
        return fits & completing(board)  # the other piece is dead, so this one must clear
    return fits
