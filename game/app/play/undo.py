"""Undo and redo work a piece at a time, in the same way for every game.

No history of states is kept. Both replay the moves from the save's nearest checkpoint, so they cost
the same however long the run is, and also after a reload. Each is first planned, which may take
several frames, and then applied at once.
"""

from typing import NamedTuple

from game.app.storage import packing
from game.app.storage.saves import Save
from game.kit.core.replay import KEYFRAME_PIECES, Cursor, Mark, Replay
from game.kit.core.run import Move, Run
from game.kit.core.thinking import Thinking


class Rewind(NamedTuple):
    to: Mark  # the moment to put the run at
    redone: list[Move]  # the moves that a redo makes on the way there
    undone: list[Move]  # the moves that are then left for redo


class Rewinder:
    def __init__(self, save: Save) -> None:
        self._save = save
        self._pieces = save.run.pieces

    def note(self) -> None:
        """Call this after every change. A new piece ends redo, and may leave a checkpoint."""
        save, run = self._save, self._save.run
        if run.next_go is not None:  # the undone moves belong to the round that has just ended
            save.undone = ""
        if run.pieces != self._pieces:
            self._pieces, save.undone = run.pieces, ""
            if not run.pieces % KEYFRAME_PIECES:
                save.keep_checkpoint(Mark(len(save.log), run.snapshot()))

    @property
    def is_near_a_checkpoint(self) -> bool:
        """Whether a plan has only a few pieces to replay. Old checkpoints are far apart."""
        return (
            self._pieces - self._save.checkpoint_before(self._pieces).pieces <= 2 * KEYFRAME_PIECES
        )

    def plan_undo(self) -> Thinking[Rewind | None]:
        """Plan to reset the piece in play if it was held or lowered, or else the one before."""
        run = self._save.run
        if run.committed or run.is_lowered:
            settled = yield from self._mark_at(self._pieces)
            # With instant soft drop held, a piece starts low, so there is nothing to reset.
            if run.committed or not self._cursor(settled, []).run.is_lowered:
                return Rewind(settled, [], self._undone())
        if not self._pieces:
            return None
        before = yield from self._mark_at(self._pieces - 1)
        moves = self._save.log.since(before.used)
        if undone := self._undone():  # these start at the moment when the last piece settled
            settled = yield from self._mark_at(self._pieces)
            moves = moves[: settled.used - before.used] + undone
        return Rewind(before, [], moves)

    def plan_redo(self) -> Thinking[Rewind | None]:
        """Plan to make the undone moves again, until one more piece has settled."""
        if not (undone := self._undone()):
            return None
        settled = yield from self._mark_at(self._pieces)
        cursor = self._cursor(settled, undone)
        yield from cursor.travel_to_turn(self._pieces + 1)
        if cursor.run.pieces == self._pieces:  # the remaining moves never settle a piece
            return None
        return Rewind(_mark_of(settled, cursor), undone[: cursor.used], undone[cursor.used :])

    def plan_start_over(self) -> Rewind:
        return Rewind(self._save.checkpoint_before(0), [], [])

    def apply(self, rewind: Rewind) -> None:
        self._save.return_to(rewind.to, rewind.redone)
        self._save.undone = packing.to_text(packing.pack(rewind.undone)) if rewind.undone else ""
        self._pieces = rewind.to.pieces

    def _undone(self) -> list[Move]:
        return packing.unpack(packing.from_text(self._save.undone)) if self._save.undone else []

    def _mark_at(self, pieces: int) -> Thinking[Mark]:
        """Find where the turn after that many pieces began, saving checkpoints on the way."""
        save = self._save
        save.run.record_elapsed_time()
        base = save.checkpoint_before(pieces)
        cursor = self._cursor(base, (yield from save.log.reading(base.used)))
        for checkpoint in range(base.pieces + KEYFRAME_PIECES, pieces, KEYFRAME_PIECES):
            yield from cursor.travel(checkpoint)
            save.keep_checkpoint(_mark_of(base, cursor))
        yield from cursor.travel_to_turn(pieces)
        return _mark_of(base, cursor)

    def _cursor(self, mark: Mark, moves: list[Move]) -> Cursor[Run]:
        cursor = Cursor(self._save.slot.game.new_run, Replay(self._save.run.start, moves))
        cursor.jump(mark._replace(used=0))
        return cursor


def _mark_of(base: Mark, cursor: Cursor[Run]) -> Mark:
    """Return the moment that a cursor has reached, given that it started at `base`."""
    return Mark(base.used + cursor.used, cursor.run.snapshot())
