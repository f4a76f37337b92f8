"""Which rules a start is played by."""

from game.drop.modes import DropMode
from game.drop.rules.run import DropRun
from game.kit.core.start import Start


def new_run(start: Start[DropMode]) -> DropRun:
    if start.mode.drills:
        # Importing it searches for every target's presses, which other modes need not wait for.
        from game.drop.rules.trainer import TrainerRun

        return TrainerRun(start)
    if start.mode.duel:
        from game.drop.rules.match import Match

        return Match(start)
    return DropRun(start)
