"""Undo and redo, a piece at a time, for any game.

Both play the moves again from the save's last checkpoint, so they cost the same however long the
run is, and after a reload too.
"""

from typing import NamedTuple

from game.app.storage import packing
from game.app.storage.saves import Save
from game.kit.core.replay import KEYFRAME_PIECES, Cursor, Mark, Replay
from game.kit.core.run import Move, Run
from game.kit.core.thinking import Thinking


class Rewind(NamedTuple):
    to: Mark
    redone: list[Move]
    undone: list[Move]  # what redo can make from there


class Rewinder:
    def __init__(self, save: Save) -> None:
        self._save = save
        self._at = save.run.pieces

    def note(self) -> None:
        """Call after every change. Settling a piece gives up whatever could be redone."""
        save, run = self._save, self._save.run
        if run.pieces != self._at:
            self._at, save.undone = run.pieces, ""
            if not run.pieces % KEYFRAME_PIECES:
                save.keep_checkpoint(Mark(len(save.log), run.snapshot()))

    def plan_undo(self) -> Thinking[Rewind | None]:
        """What is committed of the piece in play goes first, and so does lowering it."""
        run = self._save.run
        if run.committed or run.is_lowered:
            settled = yield from self._moment(self._at)
            # With instant soft drop held, a piece is low from its first moment.
            if run.committed or not self._cursor(settled, []).run.is_lowered:
                return Rewind(settled, [], self._undone())
        if not self._at:
            return None
        before = yield from self._moment(self._at - 1)
        moves = self._save.log.since(before.used)
        if undone := self._undone():  # they follow on from the moment that the piece settled
            settled = yield from self._moment(self._at)
            moves = moves[: settled.used - before.used] + undone
        return Rewind(before, [], moves)

    def plan_redo(self) -> Thinking[Rewind | None]:
        if not (undone := self._undone()):
            return None
        settled = yield from self._moment(self._at)
        cursor = self._cursor(settled, undone)
        yield from cursor.travel(self._at + 1)
        if cursor.run.pieces == self._at:  # all that is left steered a piece that never settled
            return None
        return Rewind(_after(settled, cursor), undone[: cursor.used], undone[cursor.used :])

    def plan_start_over(self) -> Rewind:
        return Rewind(self._save.checkpoint_before(0), [], [])

    def make(self, rewind: Rewind) -> None:
        self._save.return_to(rewind.to, rewind.redone)
        self._save.undone = packing.to_text(packing.pack(rewind.undone)) if rewind.undone else ""
        self._at = rewind.to.pieces

    def _undone(self) -> list[Move]:
        return packing.unpack(packing.from_text(self._save.undone)) if self._save.undone else []

    def _moment(self, pieces: int) -> Thinking[Mark]:
        """When that many had settled. A long way there leaves checkpoints, for the next time."""
        save = self._save
        save.run.record_elapsed_time()
        base = save.checkpoint_before(pieces)
        cursor = self._cursor(base, (yield from save.log.reading(base.used)))
        for checkpoint in range(base.pieces + KEYFRAME_PIECES, pieces, KEYFRAME_PIECES):
            yield from cursor.travel(checkpoint)
            save.keep_checkpoint(_after(base, cursor))
        yield from cursor.travel(pieces)
        return _after(base, cursor)

    def _cursor(self, mark: Mark, moves: list[Move]) -> Cursor[Run]:
        cursor = Cursor(self._save.slot.game.new_run, Replay(self._save.run.start, moves))
        cursor.jump(mark._replace(used=0))
        return cursor


def _after(base: Mark, cursor: Cursor[Run]) -> Mark:
    """Where a cursor is that began at `base`."""
    return Mark(base.used + cursor.used, cursor.run.snapshot())
