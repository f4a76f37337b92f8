"""One round of the planner's beam search places one more piece.

The beam is a list of the most promising plans so far. A round continues them, best first, until it
has rated its budget of positions. So it continues few on an open board, where little can go wrong,
and many on a crowded one.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from game.doku.coach.evaluation import deep_rating, quick_rating
from game.doku.coach.styles import Style
from game.doku.rules.board import LINES, bits, cleared, fills
from game.doku.rules.pieces import SIZE
from game.doku.rules.placements import FILLS, MASKS, OF_KIND, fitting
from game.doku.rules.run import points
from game.kit.core.thinking import Thinking

_LOOKS_A_SLICE = 64
_STUDIES_A_SLICE = 20


class Candidate(NamedTuple):
    """The start of a plan, and where it leads."""

    board: int
    left: str  # the pieces of the hand that are not placed yet
    streak: int
    score: int
    placements: tuple[int, ...]  # by their numbers in rules/placements.py


_Position = tuple[int, str, int, int]  # a candidate without its placements


def advance(
    beam: list[Candidate], style: Style, kind: str | None, only_points: bool
) -> Thinking[list[Candidate]]:
    """Return candidates with one more piece placed, of `kind` if it is given, the best first."""
    weights = style.weights
    worth: dict[_Position, int] = {}
    routes: dict[_Position, tuple[int, ...]] = {}
    looks = 0
    for candidate in beam:
        if len(worth) >= style.looks:
            break
        for number, position, filled in continuations(candidate, kind or candidate.left):
            if position not in worth:
                board, _, streak, score = position
                evaluation = 0 if only_points else quick_rating(weights, board, filled, streak)
                worth[position] = weights.point * score + evaluation
                routes[position] = (*candidate.placements, number)
            if (looks := looks + 1) % _LOOKS_A_SLICE == 0:
                yield min(1, len(worth) / style.looks) / 2

    yield 0.5
    shortlist = sorted(worth, key=worth.__getitem__, reverse=True)[: style.studies]
    for done, position in enumerate(() if only_points else shortlist):
        if done % _STUDIES_A_SLICE == 0:
            yield (1 + done / len(shortlist)) / 2
        board, left, streak, _ = position
        worth[position] += deep_rating(weights, board, streak, left)
    shortlist.sort(key=worth.__getitem__, reverse=True)
    return [Candidate(*position, routes[position]) for position in shortlist]


def continuations(start: Candidate, kinds: Iterable[str]) -> Iterator[tuple[int, _Position, bytes]]:
    """Yield each placement that fits, the position after it, and how full each line then is."""
    board, hand, streak, score, _ = start
    fits, before = fitting(board), int.from_bytes(fills(board))  # one sum then adds to all lines
    for kind in dict.fromkeys(kinds):
        left = hand.replace(kind, "", 1)
        for number in bits(fits & OF_KIND[kind]):
            placed, filled = board | MASKS[number], (before + FILLS[number]).to_bytes(len(LINES))
            if lines := filled.count(SIZE):
                placed, paid = cleared(placed), points(lines, streak + 1)
                yield number, (placed, left, streak + 1, score + paid), fills(placed)
            else:
                yield number, (placed, left, 0, score), filled
