"""Trying a hand: every way to meet its goal, and how often a sensible player finds one.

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
from game.kit.core.thinking import answer

_INVITING = 4
_CLEAR_WEIGHT = 4


class Played(NamedTuple):
    kind: str
    mask: int
    lines: list[int]


Way = tuple[Played, ...]


class Try(NamedTuple):
    """A hand, some way into being played."""

    board: int
    hand: str
    goal: str
    streak: int = 0
    score: int = 0
    way: Way = ()

    @property
    def result(self) -> int:
        """The score, or for the other goals 1 once they are met."""
        if self.goal == "score":
            return self.score
        return int(not (self.hand if self.goal == "place" else self.board))

    @property
    def placements(self) -> int:
        return fitting(self.board) & of_kinds(self.hand)

    @property
    def clearing(self) -> int:
        return self.placements & completing(self.board)

    def then(self, number: int) -> "Try":
        played = Played(STEPS[number].kind, MASKS[number], full_lines(self.board | MASKS[number]))
        streak = self.streak + 1 if played.lines else 0
        score = self.score + points(len(played.lines), streak)
        hand = self.hand.replace(played.kind, "", 1)
        return Try(after(self.board, number), hand, self.goal, streak, score, (*self.way, played))

    def search(self, result: int) -> Search:
        amount = len(self.hand) if self.goal == "place" else result - self.result
        return Search(Task(self.board, tuple(self.hand), "", self.streak, self.goal, amount))


def ways(it: Try, result: int) -> Iterator[Way]:
    """Every way to that result."""
    if it.result >= result:
        yield it.way
    elif it.hand and answer(it.search(result).steps()):
        for number in bits(it.placements):
            yield from ways(it.then(number), result)


def most_work(it: Try, result: int) -> int:
    """The positions that the solver needs, at worst, here or one move on."""
    searches = [each.search(result) for each in (it, *map(it.then, bits(it.placements)))]
    for search in searches:
        answer(search.steps())
    return max(search.work for search in searches)


def sensible_results(it: Try) -> dict[int, Fraction]:
    """The share of sensible tries that end with each result, exactly."""
    if not it.placements or (it.goal == "empty" and it.result):
        return {it.result: Fraction(1)}
    if len(it.hand) == 1:
        if it.goal == "place":
            return {1: Fraction(1)}
        best = max((it.then(number).result for number in bits(it.clearing)), default=it.result)
        return {best: Fraction(1)}
    weights = _sensible(it)
    results, total = defaultdict[int, Fraction](Fraction), sum(weights.values())
    for number, weight in weights.items():
        for result, share in sensible_results(it.then(number)).items():
            results[result] += share * weight / total
    return results


def _sensible(it: Try) -> dict[int, int]:
    weights, filled = dict.fromkeys(bits(it.clearing), _CLEAR_WEIGHT), fills(it.board)
    quiet = it.placements ^ it.clearing
    for kind in dict.fromkeys(it.hand):
        appeal = {
            number: _snugness(it.board, number) if it.goal == "place" else _build(filled, number)
            for number in bits(quiet & OF_KIND[kind])
        }
        # Those that tie are all taken, so that no corner of the board is favoured.
        least = min(sorted(appeal.values())[-_INVITING:], default=0)
        weights |= {number: 1 for number, worth in appeal.items() if worth >= least}
    return weights


def _snugness(board: int, number: int) -> int:
    """Minus the piece's edges that face a free cell."""
    mask = MASKS[number]
    free = WHOLE ^ board ^ mask
    beside = (mask & ~COLUMNS[-1]) << 1, (mask & ~COLUMNS[0]) >> 1, mask << SIZE, mask >> SIZE
    return -sum((cells & free).bit_count() for cells in beside)


def _build(filled: bytes, number: int) -> int:
    """Cubes make one nearly full line count for more than several that are half full."""
    return sum((filled[line] + cells) ** 3 - filled[line] ** 3 for line, cells in _touched(number))


@cache
def _touched(number: int) -> list[tuple[int, int]]:
    return [(line, cells) for line, cells in enumerate(fills(MASKS[number])) if cells]
