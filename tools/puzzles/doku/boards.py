"""Boards that arise in play, from players of varying care, and how alike two boards are."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from game.doku.coach import base_weights, planner
from game.doku.coach.beam import Candidate, advance
from game.doku.coach.styles import STYLES
from game.doku.modes import CLASSIC, GAME
from game.doku.rules.board import bits
from game.doku.rules.pieces import SIZE
from game.doku.rules.placements import STEPS, Step
from game.doku.rules.run import DokuRun
from game.kit.core.chance import Chance
from game.kit.core.start import Start
from game.kit.core.thinking import answer

_TWO_MOVES = 10  # cells
_WEIGHTS = {"safety": base_weights.SAFETY, "score": base_weights.SCORE}


class Player(NamedTuple):
    style: str  # the planner's
    slack: int  # it takes any of so many best moves, one piece at a time; with 0 it plans the hand
    moves: int  # it stops after so many


def played(player: Player, chance: Chance) -> Iterator[DokuRun]:
    """One Classic run, after each of its moves."""
    run = DokuRun(Start(GAME, CLASSIC, chance.below(2**32)))
    while not run.over and run.pieces < player.moves:
        for kind, turns, row, column in _steps(player, run, chance):
            run.place(run.tray.index(kind) + 1, turns, row, column)
            yield run


def _steps(player: Player, run: DokuRun, chance: Chance) -> list[Step]:
    style = STYLES[player.style]._replace(weights=_WEIGHTS[player.style])
    if not player.slack:
        return answer(planner.plan(run.board, run.hand, run.streak, style))
    here = Candidate(run.board, run.hand, run.streak, 0, ())
    best = answer(advance([here], style._replace(studies=player.slack), None, only_points=False))
    return [STEPS[best[chance.below(len(best))].placements[0]]]


def alike(board: int, other: int) -> bool:
    """Whether, turned or mirrored, they differ by no more than two moves or half their blocks."""
    apart = min((board ^ image).bit_count() for image in _images(other))
    return apart <= min(_TWO_MOVES, (board.bit_count() + other.bit_count()) // 4)


@cache
def _images(board: int) -> list[int]:
    cells, images = [divmod(cell, SIZE) for cell in bits(board)], []
    for _ in range(4):
        cells = [(column, SIZE - 1 - row) for row, column in cells]
        images.append(sum(1 << row * SIZE + column for row, column in cells))
        images.append(sum(1 << column * SIZE + row for row, column in cells))
    return images
