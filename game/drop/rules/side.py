"""One side of Versus: a run that earns attack, and takes garbage.

An attack first cancels rows that wait for its own well, the oldest first. The rest is sent. When a
piece locks and clears nothing, the rows that have waited long enough rise from the floor, the
oldest first, before the next piece appears. A block pushed past the ceiling ends the run.
"""

from typing import NamedTuple

from game.drop.modes import DropMode
from game.drop.rules import attack, scoring
from game.drop.rules.moves import GARBAGE_CODE
from game.drop.rules.news import Attacked, Lock, Risen, Threatened
from game.drop.rules.run import DropRun
from game.drop.rules.well import CEILING, RIM, WIDTH, Well
from game.kit.core.chance import Chance
from game.kit.core.run import Move
from game.kit.core.start import Start
from game.kit.core.validation import Fields, InputError, Json, sequence, whole

WAIT_MS = 500
MOST_ROWS = 1000  # in one attack
MOST_WAITING = 1000  # attacks

_DRAWS_A_ROUND = 2**30  # so that each round has its own part of the seed's streams


class WaitingAttack(NamedTuple):
    """One attack that waits."""

    due: int  # the time from which it can rise
    rows: int
    hole: int


class Side(DropRun):
    def __init__(self, start: Start[DropMode]) -> None:
        super().__init__(start)
        self.attack = self.sent = 0  # rows: all that were earned, and those left after cancelling
        self.waiting: list[WaitingAttack] = []
        self._holes = Chance(~start.seed)

    @property
    def pending(self) -> int:
        return sum(it.rows for it in self.waiting)

    def give_garbage(self, rows: int, hole: int) -> None:
        """As a move, for a side that has no rival."""
        if not self.over:
            self.record_elapsed_time()
            self.apply(Move(GARBAGE_CODE, rows * WIDTH + hole))

    def apply(self, move: Move) -> None:
        if move.code == GARBAGE_CODE:
            self._admit(move)
            if len(self.waiting) == MOST_WAITING:
                raise InputError(f"more than {MOST_WAITING:,} attacks wait at once")
            rows, hole = divmod(move.amount, WIDTH)
            self.receive(whole(rows, "the rows of an attack", 1, MOST_ROWS), hole)
            self.moves.append(move)
        else:
            super().apply(move)

    def _admit(self, move: Move) -> None:
        """One of the moves that Versus adds."""
        if self.over or self.time != self.due(move):
            raise InputError("a move comes after the end of the run")

    def receive(self, rows: int, hole: int | None = None) -> None:
        """Without `hole`, it is drawn. Both sides draw the same ones, in the same order."""
        hole = self._holes.below(WIDTH) if hole is None else hole
        if len(self.waiting) < MOST_WAITING:  # no round lasts long enough to miss the rest
            self.waiting.append(WaitingAttack(self.time + WAIT_MS, rows, hole))
        self.news.append(Threatened(rows))

    def deal_round(self, number: int) -> None:
        """An empty well and new pieces. The totals and the keys that are down carry over."""
        self._chance.drawn = self._holes.drawn = number * _DRAWS_A_ROUND
        self.well, self.waiting, self.queue = Well(), [], ""
        self.hold, self.can_hold, self.over = None, True, False
        self._momentum = self._feats = scoring.Momentum()
        self._fill_queue()
        self._bring_in_next()
        self._start_piece()

    def _follow(self, lock: Lock) -> None:
        if lock.cleared:
            self._attack(lock)
        elif lock.piece.bottom < RIM:
            self._raise_garbage()
        if not self.over:
            super()._follow(lock)

    def _attack(self, lock: Lock) -> None:
        _, combo, chained, spin, emptied = lock.award
        if rows := attack.earned(len(lock.cleared), spin, chained, combo, emptied):
            cancelled = len(self._take_waiting(rows))
            self.attack += rows
            self.sent += rows - cancelled
            self.news.append(Attacked(cancelled, rows - cancelled))

    def _raise_garbage(self) -> None:
        due = sum(it.rows for it in self.waiting if it.due <= self.time)
        if holes := self._take_waiting(min(due, attack.MOST_RISING)):
            self.over = self.well.height + len(holes) > CEILING
            self.well = self.well.raised(holes)
            self.news.append(Risen(len(holes)))

    def _take_waiting(self, most: int) -> list[int]:
        """The holes of the oldest rows, which wait no longer."""
        holes: list[int] = []
        while self.waiting and len(holes) < most:
            oldest = self.waiting.pop(0)
            taken = min(oldest.rows, most - len(holes))
            holes += [oldest.hole] * taken
            if taken < oldest.rows:
                self.waiting.insert(0, oldest._replace(rows=oldest.rows - taken))
        return holes

    def state(self) -> Json:
        return super().state() | {"attack": self.attack, "sent": self.sent, "pending": self.pending}

    def snapshot(self) -> Json:
        return super().snapshot() | {
            "attack": self.attack,
            "sent": self.sent,
            "waiting": [list(it) for it in self.waiting],
            "holes": self._holes.drawn,
        }

    def restore(self, saved: Fields) -> None:
        super().restore(saved)
        self.attack = saved.whole("attack")
        self.sent = saved.whole("sent", 0, self.attack)
        self.waiting = [read_garbage(it, "garbage that waits") for it in saved.items("waiting")]
        whole(len(self.waiting), "the number of attacks that wait", 0, MOST_WAITING)
        self._holes.drawn = saved.whole("holes")


def read_garbage(value: object, what: str) -> WaitingAttack:
    time, rows, hole = sequence(value, what, 3)
    return WaitingAttack(
        whole(time, f"the time of {what}", 0, 2**40),
        whole(rows, f"the rows of {what}", 1, MOST_ROWS),
        whole(hole, f"the hole of {what}", 0, WIDTH - 1),
    )
