"""Computer players of varying care play Classic, so that puzzles get boards from real play."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from game.doku.coach import base_weights, planner
from game.doku.coach.beam import Candidate, advance
from game.doku.coach.evaluation import Weights
from game.doku.coach.styles import STYLES, StyleName
from game.doku.modes import CLASSIC, GAME
from game.doku.rules.board import bits
from game.doku.rules.pieces import SIZE
from game.doku.rules.placements import STEPS, Step
from game.doku.rules.run import DokuRun
from game.kit.core.chance import Chance
from game.kit.core.start import Start
from game.kit.core.thinking import answer

_TWO_MOVES = 10  # the most cells that two pieces cover
_WEIGHTS: dict[StyleName, Weights] = {"safety": base_weights.SAFETY, "score": base_weights.SCORE}


class Player(NamedTuple):
    style: StyleName
    slack: int  # it picks at random among this many best moves; with 0 it plans the whole hand
    moves: int  # it stops after this many moves


def played(player: Player, chance: Chance) -> Iterator[DokuRun]:
    """Play one Classic run, and yield it after each move."""
    run = DokuRun(Start(GAME, CLASSIC, chance.below(2**32)))
    while not run.over and run.pieces < player.moves:
        for kind, turns, row, column in _steps(player, run, chance):
            run.place(run.tray.index(kind) + 1, turns, row, column)
            yield run


def _steps(player: Player, run: DokuRun, chance: Chance) -> list[Step]:
    """Return the player's next move, or all the hand's moves if it has no slack."""
    style = STYLES[player.style]._replace(weights=_WEIGHTS[player.style])
    if not player.slack:
        return answer(planner.plan(run.board, run.hand, run.streak, style))
    here = Candidate(run.board, run.hand, run.streak, 0, ())
    best = answer(advance([here], style._replace(studies=player.slack), None, only_points=False))
    return [STEPS[best[chance.below(len(best))].placements[0]]]


def alike(board: int, other: int) -> bool:
    """Whether, rotated or mirrored, two boards differ by at most two moves and half the blocks."""
    apart = min((board ^ image).bit_count() for image in _images(other))
    return apart <= min(_TWO_MOVES, (board.bit_count() + other.bit_count()) // 4)


@cache
def _images(board: int) -> list[int]:
    """Return the board's eight rotations and mirror images."""
    cells, images = [divmod(cell, SIZE) for cell in bits(board)], []
    for _ in range(4):
        cells = [(column, SIZE - 1 - row) for row, column in cells]
        images.append(sum(1 << row * SIZE + column for row, column in cells))
        images.append(sum(1 << column * SIZE + row for row, column in cells))
    return images
