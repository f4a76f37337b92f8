"""A replay is all there is to a run: game, mode, seed and moves. Everything else is worked out."""

from typing import NamedTuple

from game.kit.core.run import Mode, Move, Run
from game.kit.core.thinking import Thinking, answer
from game.kit.core.validation import LARGEST, Fields, Json
from game.kit.game import Game

KEYFRAME_PIECES = 16


class Replay(NamedTuple):
    game: Game
    mode: Mode
    seed: int
    moves: list[Move]
    helped: bool = False  # the coach had a hand in it


class Cursor:
    """A run being played from a replay's moves, a little at a time."""

    def __init__(self, replay: Replay) -> None:
        self.run = replay.game.new_run(replay.mode, replay.seed)
        self.used = 0  # moves so far
        self._replay = replay
        self._moves = replay.moves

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

    def branch(self) -> Run:
        """A run of its own that has come this far, to play on from."""
        run = self._replay.game.new_run(self._replay.mode, self._replay.seed)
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

    def restore(self, run: Run) -> None:
        run.restore(Fields(self.snapshot, "a snapshot"))


def final_run(replay: Replay) -> Run:
    cursor = Cursor(replay)
    cursor.to_piece(LARGEST)
    return cursor.run


class Timeline:
    """A replay with keyframes, so that a seek costs the same however long the run is."""

    def __init__(self, replay: Replay) -> None:
        self.replay = replay
        self.scores: list[int] = []  # after each piece
        self._indexer = Cursor(replay)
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
                if run.pieces % KEYFRAME_PIECES == 0:
                    self._keyframes.append(cursor.mark())
            yield cursor.used / len(self.replay.moves)

    def seek(self, cursor: Cursor, pieces: int) -> None:
        """The last position is the very end, with any moves made after the last piece."""
        if pieces >= self.final.pieces > 0:
            cursor.jump(self._indexer.mark())
        else:
            cursor.jump(self._keyframes[min(pieces, self.final.pieces) // KEYFRAME_PIECES])
            cursor.to_piece(pieces)
        cursor.run.news.clear()
