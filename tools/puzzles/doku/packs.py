"""Fills a pack, by playing seeded runs until their boards give puzzles as tricky as wanted."""

from collections import Counter
from collections.abc import Iterator
from zlib import crc32

from game.doku.packs import PACKS
from game.doku.rules.board import BOXES, from_text, split_rows
from game.kit.core.chance import Chance
from game.kit.core.goal import Goal
from game.kit.core.start import Position
from game.kit.core.thinking import answer
from game.kit.puzzles import Pack
from tools.puzzles.doku.basics import LESSONS
from tools.puzzles.doku.boards import alike, played
from tools.puzzles.doku.openers import OPENERS
from tools.puzzles.doku.recipes import RECIPES, Recipe
from tools.puzzles.doku.trying import Attempt, Way, most_work, sensible_results, ways
from tools.puzzles.shipped import Made

MOST_WORK = 8000  # positions that the solver may need, since the page runs it after every piece
_MOST_WAYS = 60
_MOST_OF_A_KIND = 7  # puzzles of a pack that have the same piece
_MOST_OF_A_PATTERN = 5  # or whose solutions clear as many boxes and as many other lines
_SETTLED_IN = 2  # lines that a run has cleared; before that, boards are all much the same
_MOST_RUNS = 50_000


def make(pack: Pack, earlier: list[Position]) -> list[Position]:
    if pack is PACKS[0]:
        return list(LESSONS)
    return [*(puzzle.position for puzzle in _generated(pack, earlier)), *OPENERS.get(pack.id, ())]


def _generated(pack: Pack, earlier: list[Position]) -> list[Made]:
    """Return the recipe's puzzles, unlike the `earlier` ones. A run gives only one."""
    taken = [from_text(position.board or ()) for position in earlier]
    recipe, chance = RECIPES[pack.id], Chance(crc32(pack.id.encode()))
    wanted = Counter((2, int(digit)) for digit in recipe.pairs)
    wanted += Counter((3, int(digit)) for digit in recipe.triples)
    made: list[Made] = []
    patterns = Counter[tuple[bool, ...]]()
    for _ in range(_MOST_RUNS):
        for paint, attempt in _candidates(recipe, chance):
            is_wanted = any(size == len(attempt.hand) for size, _ in +wanted)
            if not (
                is_wanted
                and _adds_variety(attempt.hand, made)
                and (puzzle := _with_goal(paint, attempt))
            ):
                continue
            rung = len(attempt.hand), puzzle.trickiness
            if not wanted[rung] or any(alike(attempt.board, board) for board in taken):
                continue
            if not (found := solutions(recipe, puzzle.position)):
                continue
            pattern = tuple(sorted(line in BOXES for each in found[0] for line in each.lines))
            if attempt.goal == "place" or patterns[pattern] < _MOST_OF_A_PATTERN:
                wanted[rung] -= 1
                patterns[pattern] += 1
                made.append(puzzle)
                taken.append(attempt.board)
                break
        if not +wanted:
            return sorted(
                made, key=lambda each: (each.trickiness, len(each.position.queue), -each.share)
            )
    raise RuntimeError(f"{pack.id} still lacks these (pieces, trickiness): {sorted(+wanted)}")


def solutions(recipe: Recipe, position: Position) -> list[Way]:
    """Return all the position's solutions, or none if it would make a poor puzzle.

    Each solution has to need every piece and the pack's idea, and none may score above the goal.
    """
    assert position.board and position.goal
    goal, score = position.goal.kind, position.goal.amount
    attempt, result, found = (
        Attempt(from_text(position.board), position.queue, goal),
        score or 1,
        [],
    )
    for way in ways(attempt, result):
        found.append(way)
        if (
            len(way) < len(attempt.hand)
            or len(found) > _MOST_WAYS
            or not recipe.teaches(attempt, found)
        ):
            return []
    is_bettered = score and answer(attempt.search(score + 1).steps())
    return [] if is_bettered or most_work(attempt, result) > MOST_WORK else found


def _candidates(recipe: Recipe, chance: Chance) -> Iterator[tuple[str, Attempt]]:
    """Play one run. Yield each promising board, as coloured marks, with a hand to try on it."""
    goal, players, blocks, deal = recipe.source
    for run in played(players[chance.below(len(players))], chance):
        if run.board.bit_count() in blocks and run.lines >= _SETTLED_IN:
            for hand in deal(run.board, chance):
                if recipe.looks_right(attempt := Attempt(run.board, hand, goal)):
                    yield run.paint, attempt


def _adds_variety(hand: str, made: list[Made]) -> bool:
    """Whether the pack has not got this hand yet, nor too many of any of its pieces."""
    others = [sorted(puzzle.position.queue) for puzzle in made]
    most = max(sum(kind in other for other in others) for kind in hand)
    return sorted(hand) not in others and most < _MOST_OF_A_KIND


def _with_goal(paint: str, attempt: Attempt) -> Made | None:
    """Return a puzzle whose goal is the best that a sensible player reaches, if there is one."""
    result, share = max(sensible_results(attempt).items())
    goal = Goal(attempt.goal, result if attempt.goal == "score" else 0)
    position = Position(tuple(split_rows(paint)), attempt.hand, goal=goal)
    return Made(position, float(share)) if result else None
