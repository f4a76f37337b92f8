"""Block Drop without a clock: what moving, turning, holding and locking do.

With a goal there is no gravity, spins count, and only the position's pieces are dealt. Once the
queue is out, the held piece comes out by itself.
"""

from collections import deque

from game.drop.modes import LINES_PER_LEVEL, DropMode
from game.drop.rules import finesse, scoring
from game.drop.rules.moves import Effort
from game.drop.rules.news import Lock, News
from game.drop.rules.pieces import KINDS, Piece
from game.drop.rules.timers import ROW_MICROSECONDS
from game.drop.rules.well import CEILING, RIM, WIDTH, Well
from game.kit.core.chance import Chance
from game.kit.core.run import NEWS_KEPT, Run
from game.kit.core.start import Mode, Position, Start
from game.kit.core.validation import Fields, InputError, Json

NEXT_COUNT = 5


class TimelessRun(Run):
    """The timeless half of a run. `DropRun` adds gravity, sliding and the lock timer."""

    mode: DropMode

    def __init__(self, start: Start[DropMode]) -> None:
        super().__init__(start)
        position = start.position
        self.queue, self.lines = position.queue, position.lines
        if position.board is None:
            self.well = Well.of_garbage(self.mode.garbage, Chance(~start.seed))
        else:
            self.well = Well.from_text(position.board)
        if self.goal:
            self.mode = self.mode.with_a_goal()
            if not (position.queue or position.hold or position.piece):
                raise InputError("a goal needs pieces: give it a queue")
        self.news: deque[News] = deque(maxlen=NEWS_KEPT)
        self.hold = position.hold or None
        self.can_hold = self.mode.hold
        self.piece = Piece.appearing(KINDS[0])  # replaced before anyone looks
        self.effort = Effort()  # on the piece in play
        self._is_locked = False  # `piece` has locked, and no other has followed it
        self._momentum = self._feats = scoring.Momentum()  # what is paid, and what is named
        self._turned = ""  # "turn" or "far kick", while the piece is where a turn left it
        self.tally.clears[scoring.Count.FAULT] = 0
        self._fill_queue()

    @property
    def level(self) -> int:
        return max(self.mode.start_level, 1 + self.lines // LINES_PER_LEVEL * self.mode.levels)

    @property
    def falls_at_once(self) -> bool:
        return self.mode.gravity and self.level > len(ROW_MICROSECONDS)

    @property
    def spin(self) -> str:
        """What the piece would be if it locked just where it is: "full", "mini" or neither."""
        far = self._turned == "far kick"
        return scoring.spin_of(self.well, self.piece, far) if self._turned else ""

    @property
    def momentum(self) -> scoring.Momentum:
        """As Blitz and Versus judge it."""
        return self._feats

    @property
    def upcoming(self) -> str:
        return self.queue[:NEXT_COUNT]

    @property
    def to_go(self) -> int | None:
        """Lines left to clear, if the mode has such a goal."""
        if self.mode.garbage:
            return self.well.garbage_rows
        return self.mode.goal_lines and max(0, self.mode.goal_lines - self.lines)

    @property
    def faults(self) -> int:
        return self.all_faults or 0

    @property
    def all_faults(self) -> int | None:
        """A save from when only races counted them has no count to go on from."""
        return self.tally.clears.get(scoring.Count.FAULT)

    @property
    def milestone(self) -> tuple[int, ...]:
        return self.pieces, self.can_hold

    @property
    def committed(self) -> bool:
        return not self.can_hold

    @property
    def is_lowered(self) -> bool:
        """Lower than turns alone could take it."""
        return self.mode.set_up and not self.over and self.piece.bottom < RIM - 4

    @property
    def pieces_left(self) -> str:
        position = self.position()
        return position.queue + position.hold

    def position(self) -> Position:
        in_play = "" if self.over else self.piece.kind
        return Position(
            self.well.paint[::-1],
            in_play + (self.queue if self.goal else self.upcoming),
            hold=self.hold or "",
            goal=self.goal and self.goal.after(lines=self.lines),
        )

    def as_start(self) -> Start[Mode]:
        """The queue takes in the rest of the bag, since the seed can only deal whole bags."""
        start = super().as_start()
        unplaced = "" if self._is_locked else self.piece.kind
        queue = unplaced + (self.upcoming if self.mode.drills else self.queue)
        return start._replace(position=start.position._replace(queue=queue))

    def _fill_queue(self) -> None:
        if len(self.queue) < NEXT_COUNT and not self.goal:
            self.queue += "".join(self._chance.shuffled(KINDS))

    def _take_next(self) -> str:
        kind, self.queue = self.queue[0], self.queue[1:]
        self._fill_queue()
        return kind

    def _bring_in_next(self) -> None:
        if self.queue:
            self._bring_in(self._take_next())
        elif self.hold:
            self._bring_in(self.hold)
            self.hold = None
        else:
            self.over = True

    def _bring_in(self, kind: str) -> None:
        self.piece, self._turned, self.effort = Piece.appearing(kind), "", Effort()
        self._is_locked = False
        if not self.well.fits(self.piece):
            self.over = True
        elif self.well.fits(lower := self.piece.moved(0, -1)):
            self.piece = lower

    def _require_fit(self) -> None:
        if not self.well.fits(self.piece):
            raise InputError("piece overlaps a block or sticks out of the well")

    def _swap_with_hold(self) -> None:
        incoming = self.hold or self._take_next()
        self.hold, self.can_hold = self.piece.kind, False
        self._bring_in(incoming)

    def _lock(self, fell: int = 0) -> None:
        piece, level, well, instant = self.piece, self.level, self.well, self.falls_at_once
        spin = self.spin
        self.well, cleared = self.well.settle(piece)
        award = self._award(len(cleared), level, spin)
        self.score += award.points
        self.lines += len(cleared)
        self.pieces += 1
        self._is_locked = True
        self.can_hold = self.mode.hold
        new_level = self.level if self.level > level else None
        lock = Lock(piece, fell, cleared, award, new_level, well, self.effort, instant)
        self.news.append(lock)
        self._count(lock)
        self._follow(lock)

    def _follow(self, lock: Lock) -> None:
        """End the run, or bring in the next piece."""
        if self.to_go == 0 or self._meets_goal(lock):
            self.over = self.finished = True
        elif lock.piece.bottom >= RIM:
            self.over = True
        else:
            self._bring_in_next()

    def _meets_goal(self, lock: Lock) -> bool:
        if not self.goal:
            return False
        kind, amount = self.goal
        return {
            "empty": not self.well.height,
            "lines": self.lines >= amount,
            "spin": lock.award.spin == "full" and len(lock.cleared) == amount,
        }[kind]

    def _award(self, lines: int, level: int, spin: str) -> scoring.Award:
        """Feats are judged as in Blitz. Other modes pay them as plain clears."""
        feats, self._feats = scoring.pay(lines, level, self._feats, spin, not self.well.height)
        if self.mode.spins:
            self._momentum = self._feats
            return feats
        plain, self._momentum = scoring.pay(lines, level, self._momentum)
        return feats._replace(points=plain.points)

    def _count(self, lock: Lock) -> None:
        tally, lines, award = self.tally, len(lock.cleared), lock.award
        is_counting = self.mode.race or self.all_faults is not None
        if is_counting and not self.mode.drills and finesse.fault_of(lock):
            tally.count(scoring.Count.FAULT)
        tally.longest = max(tally.longest, award.combo)
        if lines:
            tally.count(scoring.CLEARS[min(lines, 4) - 1])
        if award.spin:
            tally.count(scoring.Count.SPIN)
        if self.to_go is not None:
            done = (self.mode.goal_lines or self.mode.garbage) - self.to_go
            tally.splits += [self.time] * (done - len(tally.splits))

    def state(self) -> Json:
        return {
            "game": self.start.game,
            "mode": self.mode.name,
            "board": self.well.text(),
            "kind": None if self.over else self.piece.kind,
            "cells": [] if self.over else [list(cell) for cell in self.piece.cells],
            "hold": self.hold,
            "next": self.upcoming,
            "score": self.score,
            "lines": self.lines,
            "level": self.level,
            "pieces": self.pieces,
            "time": self.time,
            "over": self.over,
            "finished": self.finished,
        }

    def snapshot(self) -> Json:
        return super().snapshot() | {
            "board": list(self.well.paint[::-1]),
            "piece": write_piece(self.piece),
            "locked": self._is_locked,
            **self.effort._asdict(),
            "queue": self.queue,
            "drawn": self._chance.drawn,
            "hold": self.hold,
            "can_hold": self.can_hold,
            "turned": self._turned,
            "combo": self._momentum.clears,
            "chain": self._momentum.chain,
            "named_chain": self._feats.chain,
        }

    def restore(self, saved: Fields) -> None:
        super().restore(saved)
        self.well = Well.from_text(saved.rows("board", WIDTH))
        self.piece = read_piece(saved.child("piece"))
        self._is_locked = saved.flag("locked") if "locked" in saved else self.over
        if not self.over:
            self._require_fit()
        self.queue = saved.letters("queue", KINDS)
        if len(self.queue) < NEXT_COUNT and not self.goal:
            raise InputError(f"queue must hold at least {NEXT_COUNT} pieces")
        self._chance.drawn = saved.whole("drawn")
        self.hold = saved.one_of("hold", KINDS) if "hold" in saved else None
        cw, half, ccw = (saved.whole(turn, default=0) for turn in ("cw", "half", "ccw"))
        self.effort = Effort(saved.whole("presses"), cw, half, ccw, saved.flag("dragged"))
        self.can_hold = saved.flag("can_hold")
        self._turned = saved.one_of("turned", ("", "turn", "far kick"))
        self._momentum = scoring.Momentum(saved.whole("combo"), saved.flag("chain"))
        named = saved.flag("named_chain" if "named_chain" in saved else "chain")
        self._feats = self._momentum._replace(chain=named)


def write_piece(piece: Piece) -> Json:
    return {"kind": piece.kind, "turn": piece.turn, "x": piece.left, "y": piece.bottom}


def read_piece(fields: Fields) -> Piece:
    """A piece given by its kind, turn and least cell coordinates."""
    return Piece.at(
        fields.one_of("kind", KINDS),
        fields.whole("turn", 0, 3, default=0),
        fields.whole("x", 0, WIDTH - 1),
        fields.whole("y", 0, CEILING - 1),
    )
