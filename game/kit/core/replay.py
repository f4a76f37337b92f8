"""A replay is all there is to a run: its start and its moves. Everything else is worked out."""

from bisect import bisect_right
from collections.abc import Callable
from functools import partial
from typing import Generic, NamedTuple

from game.kit.core.run import Move, Run, RunT
from game.kit.core.standing import Standing
from game.kit.core.start import ModeT, ModeT_co, Start
from game.kit.core.thinking import Thinking, answer
from game.kit.core.validation import LARGEST, Fields, Json

KEYFRAME_PIECES = 16
KEYFRAME_MOVES = 400  # for a replay that spends very many on few pieces


class Replay(NamedTuple, Generic[ModeT_co]):
    start: Start[ModeT_co]
    moves: list[Move]
    standing: Standing = Standing.RANKED
    attempt: int = 0  # which try at its day's Daily it was, if that is known
    days_late: int = 0  # how long after that day it began. A link keeps only the sign.


class Cursor(Generic[RunT]):
    """A run being played from a replay's moves, a little at a time."""

    def __init__(self, new_run: Callable[[Start[ModeT]], RunT], replay: Replay[ModeT]) -> None:
        self._fresh_run = partial(new_run, replay.start)
        self._moves = replay.moves
        self.run: RunT = self._fresh_run()
        self.used = 0  # moves so far

    @property
    def ended(self) -> bool:
        return self.used == len(self._moves)

    def step(self, until: int = LARGEST) -> bool:
        """Make the next move, or let the timer settle a piece. False if neither is due."""
        if self.ended:
            return False
        move = self._moves[self.used]
        due = self.run.due(move)
        if self.run.advance(min(due, until)):
            return True
        if due > until:
            return False
        self.run.apply(move)
        self.run.moves.clear()
        self.used += 1
        return True

    def to_piece(self, pieces: int) -> None:
        """On to the moment when that many have settled, or to the end."""
        answer(self.travel(pieces))

    def travel(self, pieces: int) -> Thinking[None]:
        """As `to_piece`, for when it may be a long way."""
        while self.run.pieces < pieces and self.step():
            yield self.used / len(self._moves)

    def mark(self) -> "Mark":
        return Mark(self.used, self.run.snapshot())

    def branch(self) -> RunT:
        """A run of its own that has come this far, to play on from."""
        run = self._fresh_run()
        self.mark().restore(run)
        run.moves = self._moves[: self.used]
        return run

    def jump(self, mark: "Mark") -> None:
        self.used = mark.used
        mark.restore(self.run)


class Mark(NamedTuple):
    """A moment of a run."""

    used: int  # moves by then
    snapshot: Json

    @property
    def pieces(self) -> int:
        return Fields(self.snapshot, "a snapshot").whole("pieces")

    def restore(self, run: Run) -> None:
        run.restore(Fields(self.snapshot, "a snapshot"))


def final_run(new_run: Callable[[Start[ModeT]], RunT], replay: Replay[ModeT]) -> RunT:
    run = new_run(replay.start)
    for move in replay.moves:
        run.apply(move)
    return run


class Timeline:
    """A replay with keyframes, so that a seek costs the same however long the run is."""

    def __init__(self, new_run: Callable[[Start[ModeT]], Run], replay: Replay[ModeT]) -> None:
        self._length = len(replay.moves)
        self.scores: list[int] = []  # after each piece
        self._indexer = Cursor(new_run, replay)
        self._keyframes = [self._indexer.mark()]

    @property
    def final(self) -> Run:
        """The run at its end, once indexed."""
        return self._indexer.run

    def index(self) -> Thinking[None]:
        """Play it through once, yielding progress. An illegal move raises InputError."""
        cursor, run = self._indexer, self._indexer.run
        while cursor.step():
            if run.pieces > len(self.scores):
                self.scores.append(run.score)
                is_far = cursor.used - self._keyframes[-1].used > KEYFRAME_MOVES
                if is_far or run.pieces % KEYFRAME_PIECES == 0:
                    self._keyframes.append(cursor.mark())
            yield cursor.used / self._length

    def keyframes_up_to(self, pieces: int, most: int = 1) -> list[Mark]:
        """The latest that have no more pieces settled than that."""
        later = bisect_right(self._keyframes, pieces, key=lambda mark: mark.pieces)
        return self._keyframes[max(0, later - most) : later]

    def seek(self, cursor: Cursor[Run], pieces: int) -> None:
        """The last position is the very end, with any moves made after the last piece."""
        if pieces >= self.final.pieces > 0:
            cursor.jump(self._indexer.mark())
        else:
            cursor.jump(self.keyframes_up_to(pieces)[0])
            cursor.to_piece(pieces)
        cursor.run.news.clear()
