"""The solver's steps as inputs. They are tried on a copy of the run, which keeps the time."""

from game.drop.coach import routes, solver
from game.drop.coach.tree import Problem, Step
from game.drop.rules.finesse import SLIDES, Presses
from game.drop.rules.handling import INSTANT
from game.drop.rules.moves import DIRECTIONS
from game.drop.rules.run import DropRun
from game.kit.core.run import Move
from game.kit.core.start import Start
from game.kit.core.thinking import Thinking, answer, within
from game.kit.core.validation import Fields, JsonValue

# In a solution that is watched, the ms before each of these.
_NEW_PIECE = 400
_PRESS = 260
_SLIDING_CELL = 70
_FALLING_ROW = 35
_HARD_DROP = 400


def moves(run: DropRun) -> Thinking[list[Move] | None]:
    player = yield from _played(run, paced=run.mode.set_up)
    return player.run.moves if player else None


def inputs(run: DropRun) -> JsonValue:
    """As a scenario has them. They take no time, unless a hard drop has to wait for its guard."""
    player = answer(_played(run, paced=False))
    return player.inputs if player else None


class _Player:
    def __init__(self, original: DropRun, paced: bool) -> None:
        game, _, seed, position = original.start
        self.run = DropRun(Start(game, original.mode, seed, position))
        self.run.restore(Fields(original.snapshot(), "a snapshot"))
        self.run.seal()
        self.run.moves.clear()
        self.inputs: list[JsonValue] = []
        self._paced = paced

    def play(self, steps: list[Step]) -> Thinking[None]:
        run = self.run
        for key in run.keys_held:
            self._send(f"-{key}")
        for step in steps:
            self._pause(_NEW_PIECE)
            if step.hold:
                self._send("hold")
                self._pause(_NEW_PIECE)
            stance, pieces = Problem.of(run).stance, run.pieces
            presses = yield from routes.route(run.well, stance, step.cells, "full" * step.spin)
            yield from self._steer(presses)
            if run.pieces == pieces:  # else its lock timer had run out
                self._drop()
            if run.over:
                break
            yield 0

    def _steer(self, presses: Presses) -> Thinking[None]:
        run, last = self.run, ""
        is_instant = run.handling.soft == INSTANT
        for press in presses:
            action, times, gap = press, 1, _FALLING_ROW
            if press in SLIDES:
                action, gap = SLIDES[press], _SLIDING_CELL
                times = abs(run.well.slid(run.piece, DIRECTIONS[action]).x - run.piece.x)
            elif press in ("floor", "down"):
                # An instant soft drop cannot stop short, and is too quick to be watched.
                by_rows = is_instant and (self._paced or press == "down")
                action = "down" if by_rows else "soft"
                if press == "floor" and (by_rows or not is_instant):
                    times = run.well.room_below(run.piece)
            for number in range(times):
                self._pause(gap if number or press == last == "down" else _PRESS)
                self._send(action)
                yield 0
            last = press

    def _drop(self) -> None:
        run = self.run
        self._pause(_HARD_DROP)
        # The timer may lock it while the guard lasts. Then an input that does nothing marks when.
        self._send("-soft" if run.advance(run.guarded_until) else "hard")
        run.seal()

    def _pause(self, ms: int) -> None:
        if self._paced:
            self.run.wait(self.run.time + ms)

    def _send(self, action: str) -> None:
        self.inputs.append([self.run.time, action])
        self.run.send(action)


def _played(run: DropRun, paced: bool) -> Thinking[_Player | None]:
    player = _Player(run, paced)
    if run.over:
        return player if run.finished else None
    steps = yield from solver.solve(Problem.of(run))
    if steps is None:
        return None
    yield from within(player.play(steps), 1, 1)
    return player
