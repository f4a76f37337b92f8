"""The finesse trainer: put each piece on its target in the fewest presses.

A miss shows the right keys and is asked again at once, and once more a few pieces later.
"""

from collections.abc import Hashable
from typing import NamedTuple

from game.drop.modes import DropMode
from game.drop.rules import finesse
from game.drop.rules.moves import CODES, LENIENT, Effort
from game.drop.rules.news import Drilled
from game.drop.rules.pieces import KINDS, Piece
from game.drop.rules.run import DropRun
from game.drop.rules.scoring import Count
from game.drop.rules.timeless import NEXT_COUNT, read_piece, write_piece
from game.drop.rules.well import Well
from game.kit.core.chance import Chance
from game.kit.core.run import Move
from game.kit.core.start import Start
from game.kit.core.validation import Fields, InputError, Json

REPEAT_AFTER = 4

_PRESSES = {
    piece: presses for kind in KINDS for piece, presses in finesse.landings(Well(), kind).items()
}
# Links depend on this order, so it must not come from how the search happens to work.
_TARGETS = sorted(_PRESSES, key=lambda piece: (piece.kind, piece.cells))
_BY_CELLS = {tuple(piece.cells): piece for piece in _TARGETS}


def _deck(start: Start[DropMode]) -> list[Piece]:
    """Every target once, or else a run's worth of those that were chosen, in equal shares."""
    chosen = [finesse.plainest(Piece.at(*target, 0)) for target in start.position.targets]
    return (chosen * start.mode.drills)[: start.mode.drills] or _TARGETS


class _Counts(NamedTuple):
    time: int
    pieces: int
    score: int
    faults: int


class TrainerRun(DropRun):
    def __init__(self, start: Start[DropMode]) -> None:
        # The first is the target.
        self.drills = Chance(start.seed).shuffled(_deck(start))[: start.mode.drills]
        self.missed = False  # the last piece was a fault
        self._lenient = False
        # The first release's saves hold no turns. A replay would know them, and might judge the
        # piece differently, so the switch waits for the next one.
        self._turns_lost = False
        super().__init__(start)

    @property
    def to_go(self) -> int:
        return len(self.drills)

    @property
    def upcoming(self) -> str:
        return "".join(drill.kind for drill in self.drills[1 : NEXT_COUNT + 1])

    @property
    def right_presses(self) -> tuple[str, ...]:
        return _PRESSES[self.drills[0]]

    def _expect(self, effort: Effort) -> None:
        # As late as can be, so that a link which has no need of it opens on older sites.
        if (effort.paired or effort.dragged) and not (self._lenient or self._turns_lost):
            self.record_elapsed_time()
            self.apply(Move(CODES[LENIENT], 0))

    def _relent(self) -> None:
        self._lenient = True

    def _take_next(self) -> str:
        return self.drills[0].kind

    def _bring_in(self, kind: str) -> None:
        self.well, self._turns_lost = Well(), False
        super()._bring_in(kind)

    def _lock(self, fell: int = 0) -> None:
        target, route = self.drills[0], self.right_presses
        on_target = self.piece.cells == target.cells
        effort = self.effort if self._lenient else Effort(self.effort.presses)
        fault = finesse.fault(effort, route) if on_target else None
        self.missed = not on_target or fault is not None
        if not self.missed:
            del self.drills[0]
        else:
            self.tally.count(Count.FAULT)
            if target not in self.drills[1:]:
                self.drills.insert(REPEAT_AFTER, target)
        super()._lock(fell)
        self.news.append(Drilled(self.missed, target, route, fault))

    def wait(self, until: int) -> None:
        """With soft drop held, pieces can settle for ever. Once they repeat, cycles are skipped."""
        seen: dict[Hashable, _Counts] = {}
        while self.advance(until):
            # All that outlasts a piece here, while no input comes.
            charging = self.handling.slide_first and max(0, self._slide.charged_at - self.time)
            state = tuple(self.drills), self.missed, self._slide.due - self.time, charging
            if state in seen:
                self._repeat_since(seen[state], until)
                seen.clear()
            seen[state] = _Counts(self.time, self.pieces, self.score, self.faults)

    def _repeat_since(self, then: _Counts, until: int) -> None:
        """Repeat what has happened since then, as many whole times as fit before `until`."""
        period = self.time - then.time
        cycles = (until - self.time) // period
        ms, pieces = cycles * period, cycles * (self.pieces - then.pieces)
        self.score += cycles * (self.score - then.score)
        self.tally.clears[Count.FAULT] += cycles * (self.faults - then.faults)
        self.pieces += pieces
        self.appeared += pieces
        self.time += ms
        self._slide.due += ms
        self.guarded_until += ms

    def state(self) -> Json:
        target = [list(cell) for drill in self.drills[:1] for cell in drill.cells]
        return super().state() | {"target": target, "faults": self.faults}

    def snapshot(self) -> Json:
        drills = [write_piece(drill) for drill in self.drills]
        return super().snapshot() | {
            "drills": drills,
            "missed": self.missed,
            "lenient": self._lenient,
            "turns_lost": self._turns_lost,
        }

    def restore(self, saved: Fields) -> None:
        super().restore(saved)
        drills = (read_piece(Fields(drill, "a drill")) for drill in saved.items("drills"))
        places = [tuple(drill.cells) for drill in drills]
        if not (places or self.over) or not _BY_CELLS.keys() >= set(places):
            raise InputError("its drills are damaged")
        self.drills, self.missed = [_BY_CELLS[cells] for cells in places], saved.flag("missed")
        self._lenient = saved.flag("lenient")
        self._turns_lost = saved.flag("turns_lost") or (
            "cw" not in saved and self.effort.presses > 0
        )
