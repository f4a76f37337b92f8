"""A replay is a start and its moves. Playing them again gives everything else about a run."""

from bisect import bisect_right
from collections.abc import Callable
from functools import partial
from typing import Generic, NamedTuple

from game.kit.core.run import Move, Run, RunT
from game.kit.core.standing import Standing
from game.kit.core.start import ModeT, ModeT_co, Start
from game.kit.core.thinking import Thinking, answer
from game.kit.core.validation import LARGEST, Fields, Json

KEYFRAME_PIECES = 16  # a timeline keeps a snapshot each time that so many pieces have settled
KEYFRAME_MOVES = 400  # or sooner, if so many moves have gone by since the last one


class Replay(NamedTuple, Generic[ModeT_co]):
    start: Start[ModeT_co]
    moves: list[Move]
    standing: Standing = Standing.RANKED
    attempt: int = 0  # for a Daily, which try at that day this was; 0 if that is not known
    days_late: int = 0  # days between that day and the run's start; a link keeps only the sign


class Cursor(Generic[RunT]):
    """Plays a replay's moves into `run`, one step at a time."""

    def __init__(self, new_run: Callable[[Start[ModeT]], RunT], replay: Replay[ModeT]) -> None:
        self._fresh_run = partial(new_run, replay.start)
        self._moves = replay.moves
        self.run: RunT = self._fresh_run()
        self.used = 0  # how many of the moves have been played

    @property
    def ended(self) -> bool:
        return self.used == len(self._moves)

    def step(self, until: int = LARGEST) -> bool:
        """Play the next move or timed lock that is due by `until`. Return whether one was."""
        if self.ended:
            return False
        move = self._moves[self.used]
        due = self.run.due(move)
        if self.run.advance(min(due, until)):
            return True
        if due > until:
            return False
        self.run.apply(move)
        self.run.moves.clear()  # the replay has them already
        self.used += 1
        return True

    def to_piece(self, pieces: int) -> None:
        """Play on until that many pieces have settled, or to the end."""
        answer(self.travel(pieces))

    def travel(self, pieces: int) -> Thinking[None]:
        """Do what `to_piece` does, but yield progress, since it may take several frames."""
        while self.run.pieces < pieces and self.step():
            yield self.used / len(self._moves)

    def travel_to_turn(self, pieces: int) -> Thinking[None]:
        """Travel to where the next piece came into play, which in a duel may be a new round."""
        yield from self.travel(pieces)
        run = self.run
        if not run.mode.duel:
            return
        turn = self.mark()
        while run.pieces == pieces and not self.ended:
            if (go := run.next_go) is None:
                self.step()
            elif not self.step(go - 1):  # so that the keys which act at Go are not yet pressed
                run.wait(go)
                return
            yield self.used / len(self._moves)
        self.jump(turn)

    def mark(self) -> "Mark":
        return Mark(self.used, self.run.snapshot())

    def branch(self) -> RunT:
        """Return a separate run that has come this far, for the player to go on from."""
        run = self._fresh_run()
        self.mark().restore(run)
        run.moves = self._moves[: self.used]
        return run

    def jump(self, mark: "Mark") -> None:
        self.used = mark.used
        mark.restore(self.run)


class Mark(NamedTuple):
    """A moment of a replay, which a cursor can jump back to."""

    used: int  # how many moves had been played by then
    snapshot: Json

    @property
    def pieces(self) -> int:
        return Fields(self.snapshot).whole("pieces")

    @property
    def time(self) -> int:
        return Fields(self.snapshot).whole("time")

    def restore(self, run: Run) -> None:
        run.restore(Fields(self.snapshot))


def final_run(new_run: Callable[[Start[ModeT]], RunT], replay: Replay[ModeT]) -> RunT:
    run = new_run(replay.start)
    for move in replay.moves:
        run.apply(move)
    return run


class Timeline:
    """Keeps snapshots (keyframes) of a replay, so that a seek is quick however long the run."""

    def __init__(self, new_run: Callable[[Start[ModeT]], Run], replay: Replay[ModeT]) -> None:
        self._moves = replay.moves
        self.scores: list[int] = []  # after each piece
        self._indexer = Cursor(new_run, replay)
        self._keyframes = [self._indexer.mark()]  # each just as a piece has settled
        # Those, and others in the middle of a piece: one can be steered or held without end.
        self._moments = list(self._keyframes)

    @property
    def final(self) -> Run:
        """The run at its end, once `index` has finished."""
        return self._indexer.run

    def index(self) -> Thinking[None]:
        """Play the replay once to collect scores and keyframes. A bad move raises InputError."""
        cursor, run = self._indexer, self._indexer.run
        while cursor.step():
            if run.pieces > len(self.scores):
                self.scores.append(run.score)
                is_far = cursor.used - self._keyframes[-1].used > KEYFRAME_MOVES
                if is_far or run.pieces % KEYFRAME_PIECES == 0:
                    self._keyframes.append(cursor.mark())
                    self._moments.append(self._keyframes[-1])
            elif cursor.used - self._moments[-1].used > 2 * KEYFRAME_MOVES:
                self._moments.append(cursor.mark())
            yield cursor.used / len(self._moves)

    def keyframes_up_to(self, pieces: int, most: int = 1) -> list[Mark]:
        """Return the latest `most` keyframes at which no more than `pieces` had settled."""
        later = bisect_right(self._keyframes, pieces, key=lambda mark: mark.pieces)
        return self._keyframes[max(0, later - most) : later]

    def seek_time(self, cursor: Cursor[Run], ms: int) -> None:
        """Put the cursor at that time on the run's clock."""
        later = bisect_right(self._moments, ms, key=lambda mark: mark.time)
        cursor.jump(self._moments[later - 1])
        while cursor.step(ms):
            pass
        cursor.run.forget_news()

    def seek(self, cursor: Cursor[Run], pieces: int) -> None:
        """Put the cursor where that many pieces have settled; after the last, at the very end."""
        if pieces >= self.final.pieces > 0:
            cursor.jump(self._indexer.mark())
        else:
            cursor.jump(self.keyframes_up_to(pieces)[0])
            cursor.to_piece(pieces)
        cursor.run.forget_news()
