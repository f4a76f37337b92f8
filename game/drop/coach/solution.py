"""The solver's steps as inputs.

They are played on a copy of the run, by the real rules, and given out only if they finish it.
"""

from contextlib import suppress

from game.drop.coach import routes, solver
from game.drop.coach.tree import Problem, Step
from game.drop.rules.finesse import SLIDES
from game.drop.rules.handling import INSTANT
from game.drop.rules.moves import Input, Presses
from game.drop.rules.run import DropRun
from game.drop.rules.scoring import Spin
from game.drop.run_types import new_run
from game.kit.core.run import Move
from game.kit.core.start import Start
from game.kit.core.thinking import Thinking, UndecidedError, answer, within
from game.kit.core.validation import Fields

# In a solution that is watched, the ms before each of these.
_NEW_PIECE = 400
_PRESS = 260
_SLIDING_CELL = 70
_FALLING_ROW = 35
_HARD_DROP = 400


def moves(run: DropRun) -> Thinking[list[Move] | None]:
    player = yield from _played(run, paced=run.mode.set_up)
    return player.run.moves if player else None


def inputs(run: DropRun) -> list[tuple[int, str]] | None:
    """They take no time, unless a piece has to wait for the hard-drop guard or for garbage."""
    player = answer(_played(run, paced=False))
    return player.inputs if player else None


class _Player:
    def __init__(self, original: DropRun, paced: bool) -> None:
        game, _, seed, position = original.start
        self.run = new_run(Start(game, original.mode, seed, position))
        self.run.restore(Fields(original.snapshot(), "a snapshot"))
        self.run.record_elapsed_time()
        self.run.moves.clear()
        self.inputs: list[tuple[int, str]] = []
        self._paced = paced

    def play(self, steps: list[Step]) -> Thinking[None]:
        run = self.run
        for release in run.playfield.releases:
            self._send(release)
        for step in steps:
            self._pause(_NEW_PIECE)
            if step.hold:
                self._send("hold")
                self._pause(_NEW_PIECE)
            stance, pieces, presses = Problem.of(run).stance, run.pieces, step.presses
            if presses is None:
                spin: Spin = "full" if step.spin else ""
                presses = yield from routes.route(run.playfield.well, stance, step.cells, spin)
            yield from self._steer(presses)
            if run.pieces == pieces:  # else its lock timer had run out
                self._drop(step.lock_time)
            if run.over:
                break
            yield 0

    def _steer(self, presses: Presses) -> Thinking[None]:
        field, last = self.run.playfield, ""
        is_instant = field.handling.soft == INSTANT
        for press in presses:
            taps = routes.taps_for(field.well, field.piece, press)
            if not is_instant:
                taps = ["soft" if tap == "down" else tap for tap in taps]
            elif press == "floor" and not self._paced:  # if it is watched, that is too quick
                taps = ["soft"]
            repeat = _SLIDING_CELL if press in SLIDES else _FALLING_ROW
            for number, tap in enumerate(taps):
                self._pause(repeat if number or press == last == "down" else _PRESS)
                self._send(tap)
                yield 0
            last = press

    def _drop(self, lock_time: int) -> None:
        run = self.run
        self._pause(_HARD_DROP)
        # The timer may lock it while it waits. Then an input that does nothing marks when.
        self._send("-soft" if run.advance(max(run.playfield.guarded_until, lock_time)) else "hard")
        run.record_elapsed_time()

    def _pause(self, ms: int) -> None:
        if self._paced:
            self.run.wait(self.run.time + ms)

    def _send(self, action: Input) -> None:
        self.inputs.append((self.run.time, action))
        self.run.send(action)


def _played(run: DropRun, paced: bool) -> Thinking[_Player | None]:
    player = _Player(run, paced)
    if run.over:
        return player if run.finished else None
    problem = Problem.of(run)
    steps = yield from solver.solve(problem)
    if steps is None and problem.stance.spent_from is not None:
        # A held direction can carry the piece past a spot where a tap would lock it. The search
        # knows only taps, so its "no" is certain only if it also holds without the lock timer.
        unhurried = problem.stance._replace(spent_from=None)
        steps = yield from solver.solve(problem._replace(stance=unhurried))
    if steps is None:
        return None
    # The lock timer can also lock a piece while it waits for garbage. Then fewer rows rise than
    # were planned, and the next piece may find no route.
    with suppress(routes.NoRouteError):
        yield from within(player.play(steps), 1, 1)
    if not player.run.finished:
        raise UndecidedError(
            "the solver does not know whether the goal can be met: "
            "the lock timer spoils the way that it found"
        )
    return player
