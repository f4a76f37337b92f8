"""Filling a pack: playing seeded runs until their boards have given a puzzle for each place."""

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
from tools.puzzles.doku.basics import basics
from tools.puzzles.doku.boards import alike, played
from tools.puzzles.doku.recipes import RECIPES, Recipe
from tools.puzzles.doku.trying import Try, Way, most_work, sensible_results, ways
from tools.puzzles.shipped import Made

MOST_WORK = 8000  # of the solver's positions, since the page asks it after every piece
_MOST_WAYS = 60
_MOST_OF_A_KIND = 7  # puzzles of a pack that have the same piece
_MOST_OF_A_PATTERN = 5  # or whose solutions clear as many boxes and as many other lines
_SETTLED_IN = 2  # lines that a run has cleared; before that, boards are all much the same
_MOST_RUNS = 50_000


def make(pack: Pack, earlier: list[Position]) -> list[Made]:
    """No run gives more than one puzzle."""
    if pack == PACKS[0]:
        return basics()
    taken = [from_text(it.board or ()) for it in earlier]
    recipe, chance = RECIPES[pack.id], Chance(crc32(pack.id.encode()))
    wanted = Counter((2, int(grade)) for grade in recipe.pairs)
    wanted += Counter((3, int(grade)) for grade in recipe.triples)
    made: list[Made] = []
    patterns = Counter[tuple[bool, ...]]()
    for _ in range(_MOST_RUNS):
        for paint, it in _candidates(recipe, chance):
            is_open = any(size == len(it.hand) for size, _ in +wanted)
            if not (is_open and _adds_variety(it.hand, made) and (puzzle := _graded(paint, it))):
                continue
            place = len(it.hand), puzzle.grade
            if not wanted[place] or any(alike(it.board, board) for board in taken):
                continue
            if not (found := solutions(recipe, puzzle.position)):
                continue
            pattern = tuple(sorted(line in BOXES for each in found[0] for line in each.lines))
            if it.goal == "place" or patterns[pattern] < _MOST_OF_A_PATTERN:
                wanted[place] -= 1
                patterns[pattern] += 1
                made.append(puzzle)
                taken.append(it.board)
                break
        if not +wanted:
            return sorted(made, key=lambda it: (it.grade, len(it.position.queue), -it.share))
    raise RuntimeError(f"{pack.id} still lacks these (pieces, grade): {sorted(+wanted)}")


def solutions(recipe: Recipe, position: Position) -> list[Way]:
    """All of them, or none if the position would make a poor puzzle.

    Each has to need every piece and the pack's idea, and no score may be better than the goal.
    """
    assert position.board and position.goal
    goal, score = position.goal
    it, result, found = Try(from_text(position.board), position.queue, goal), score or 1, []
    for way in ways(it, result):
        found.append(way)
        if len(way) < len(it.hand) or len(found) > _MOST_WAYS or not recipe.teaches(it, found):
            return []
    is_bettered = score and answer(it.search(score + 1).steps())
    return [] if is_bettered or most_work(it, result) > MOST_WORK else found


def _candidates(recipe: Recipe, chance: Chance) -> Iterator[tuple[str, Try]]:
    """The boards of one run, in their colours, each with a few hands."""
    goal, players, blocks, deal = recipe.source
    for run in played(players[chance.below(len(players))], chance):
        if run.board.bit_count() in blocks and run.lines >= _SETTLED_IN:
            for hand in deal(run.board, chance):
                if recipe.looks_right(it := Try(run.board, hand, goal)):
                    yield run.paint, it


def _adds_variety(hand: str, made: list[Made]) -> bool:
    others = [sorted(it.position.queue) for it in made]
    most = max(sum(kind in other for other in others) for kind in hand)
    return sorted(hand) not in others and most < _MOST_OF_A_KIND


def _graded(paint: str, it: Try) -> Made | None:
    """The goal is the best that a sensible try reaches, so that a person can find the way."""
    result, share = max(sensible_results(it).items())
    goal = Goal(it.goal, result if it.goal == "score" else 0)
    position = Position(tuple(split_rows(paint)), it.hand, goal=goal)
    return Made(position, float(share)) if result else None
