"""Finds every way for a hand to meet its goal, and how often a sensible player finds one.

A sensible player picks at random among the placements that clear, each counted four times, and the
four most inviting others of each piece. To place a hand those are the snuggest; otherwise they are
those that add most to the fullest lines. The last piece is always played as well as it can be.
"""

from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from game.doku.coach.goals import Search, Task
from game.doku.rules.board import COLUMNS, WHOLE, bits, fills, full_lines
from game.doku.rules.pieces import SIZE
from game.doku.rules.placements import (
    MASKS,
    OF_KIND,
    STEPS,
    after,
    completing,
    fitting,
    of_kinds,
)
from game.doku.rules.run import points
from game.kit.core.goal import GoalName
from game.kit.core.thinking import answer

_INVITING = 4
_CLEAR_WEIGHT = 4


class Played(NamedTuple):
    kind: str
    mask: int
    lines: list[int]


Way = tuple[Played, ...]


class Attempt(NamedTuple):
    """A hand that is part of the way through being played. `way` has the moves so far."""

    board: int
    hand: str
    goal: GoalName
    streak: int = 0
    score: int = 0
    way: Way = ()

    @property
    def result(self) -> int:
        """The score; or for the other goals, 1 once they are met and 0 until then."""
        if self.goal == "score":
            return self.score
        left = self.hand if self.goal == "place" else self.board
        return 0 if left else 1

    @property
    def placements(self) -> int:
        return fitting(self.board) & of_kinds(self.hand)

    @property
    def clearing(self) -> int:
        return self.placements & completing(self.board)

    def then(self, number: int) -> "Attempt":
        """Return the attempt after one more placement, given by its number."""
        played = Played(STEPS[number].kind, MASKS[number], full_lines(self.board | MASKS[number]))
        streak = self.streak + 1 if played.lines else 0
        score = self.score + points(len(played.lines), streak)
        hand = self.hand.replace(played.kind, "", 1)
        return Attempt(
            after(self.board, number), hand, self.goal, streak, score, (*self.way, played)
        )

    def search(self, result: int) -> Search:
        """Return the goal solver, set to reach that result from here."""
        amount = len(self.hand) if self.goal == "place" else result - self.result
        return Search(Task(self.board, tuple(self.hand), "", self.streak, self.goal, amount))


def ways(attempt: Attempt, result: int) -> Iterator[Way]:
    """Yield every sequence of moves that reaches that result."""
    if attempt.result >= result:
        yield attempt.way
    elif attempt.hand and answer(attempt.search(result).steps()):
        for number in bits(attempt.placements):
            yield from ways(attempt.then(number), result)


def most_work(attempt: Attempt, result: int) -> int:
    """Return the most positions that the solver needs, from here or after any one move."""
    searches = [
        start.search(result) for start in (attempt, *map(attempt.then, bits(attempt.placements)))
    ]
    for search in searches:
        answer(search.steps())
    return max(search.work for search in searches)


def sensible_results(attempt: Attempt) -> dict[int, Fraction]:
    """Return, for each result, the exact share of a sensible player's tries that end with it."""
    if not attempt.placements or (attempt.goal == "empty" and attempt.result):
        return {attempt.result: Fraction(1)}
    if len(attempt.hand) == 1:
        if attempt.goal == "place":
            return {1: Fraction(1)}
        best = max(
            (attempt.then(number).result for number in bits(attempt.clearing)),
            default=attempt.result,
        )
        return {best: Fraction(1)}
    weights = _sensible_moves(attempt)
    results, total = defaultdict[int, Fraction](Fraction), sum(weights.values())
    for number, weight in weights.items():
        for result, share in sensible_results(attempt.then(number)).items():
            results[result] += share * weight / total
    return results


def _sensible_moves(attempt: Attempt) -> dict[int, int]:
    """Return the placements that a sensible player picks from, with the weight of each."""
    weights, filled = dict.fromkeys(bits(attempt.clearing), _CLEAR_WEIGHT), fills(attempt.board)
    quiet = attempt.placements ^ attempt.clearing
    for kind in dict.fromkeys(attempt.hand):
        appeal = {
            number: _snugness(attempt.board, number)
            if attempt.goal == "place"
            else _line_building(filled, number)
            for number in bits(quiet & OF_KIND[kind])
        }
        # Those that tie are all taken, so that no corner of the board is favoured.
        least = min(sorted(appeal.values())[-_INVITING:], default=0)
        weights |= {number: 1 for number, worth in appeal.items() if worth >= least}
    return weights


def _snugness(board: int, number: int) -> int:
    """Return minus the number of the piece's edges that would face a free cell."""
    mask = MASKS[number]
    free = WHOLE ^ board ^ mask
    beside = (mask & ~COLUMNS[-1]) << 1, (mask & ~COLUMNS[0]) >> 1, mask << SIZE, mask >> SIZE
    return -sum((cells & free).bit_count() for cells in beside)


def _line_building(filled: bytes, number: int) -> int:
    """Rate how a placement fills lines. Cubing favours one nearly full line over half-full ones."""
    return sum((filled[line] + cells) ** 3 - filled[line] ** 3 for line, cells in _touched(number))


@cache
def _touched(number: int) -> list[tuple[int, int]]:
    """Return the index of each line that a placement adds to, with how many cells it adds."""
    return [(line, cells) for line, cells in enumerate(fills(MASKS[number])) if cells]
