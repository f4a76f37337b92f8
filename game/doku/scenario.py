"""Playing a BlockDoku scenario, as `python3 -m game run` reads them."""

from game.doku.coach.risk import risk
from game.doku.modes import DokuMode
from game.doku.rules.pieces import KINDS, SIZE
from game.doku.rules.run import DokuRun
from game.doku.rules.solver import placeable
from game.kit.core.thinking import answer
from game.kit.core.validation import Fields, InputError, Json, sequence


def play(scenario: Fields, mode: DokuMode, seed: int) -> DokuRun:
    if "board" in scenario and not scenario.items("board"):
        raise InputError(f"board must have {SIZE} rows, not 0")
    rows, queue = scenario.rows("board", SIZE), scenario.letters("queue", KINDS)
    run = DokuRun(mode, seed, rows=rows, queue=queue)
    for number, move in enumerate(scenario.items("moves"), 1):
        try:
            run.place(*sequence(move, "[slot, turns, row, column]", 4))
        except InputError as error:
            raise InputError(f"move {number}: {error}") from None
    return run


def analyse(run: DokuRun) -> Json:
    left = [kind for kind in run.tray if kind]
    return {"placeable": placeable(run.board, left), "risk": answer(risk(run.board))}
