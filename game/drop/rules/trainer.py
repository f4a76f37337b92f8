"""The finesse Trainer: put each piece on its target in the fewest presses.

It watches an ordinary playfield. After each lock it judges the piece, empties the well and queues
the next targets' pieces. A missed target is asked again at once, and once more a little later.

The verdict is lenient: it allows for a drag, and for two quarter rotations in place of a 180. Old
links were judged by their bare presses, and a verdict decides which piece comes next. So leniency
is switched on by a move of its own, which live play makes first and those links do not have.
"""

from collections.abc import Hashable
from functools import cache
from typing import NamedTuple

from game.drop.modes import DropMode
from game.drop.rules import finesse
from game.drop.rules.moves import LENIENT_CODE, Effort, Input, Presses
from game.drop.rules.news import Drilled, Lock
from game.drop.rules.pieces import KINDS, Piece
from game.drop.rules.run import DropRun
from game.drop.rules.scoring import Count
from game.drop.rules.well import Well, read_piece, write_piece
from game.drop.ruleset import NEXT_COUNT
from game.kit.core.chance import Chance
from game.kit.core.run import Move
from game.kit.core.start import Position, Start
from game.kit.core.validation import Fields, Json, wrong_value

REPEAT_AFTER = 4


@cache
def _routes() -> dict[Piece, Presses]:
    """Return every place on the floor of an empty well, with the fewest presses that reach it."""
    routes = [pair for kind in KINDS for pair in finesse.landings(Well(), kind).items()]
    # Links depend on this order, so it must not come from how the search happens to work.
    return dict(sorted(routes, key=lambda pair: (pair[0].kind, pair[0].cells)))


def _deck(start: Start[DropMode]) -> list[Piece]:
    """Return the targets to shuffle: the chosen ones in equal shares, or else every one once."""
    if chosen := [finesse.canonical(Piece.at(*target, 0)) for target in start.position.targets]:
        return (chosen * start.mode.drills)[: start.mode.drills]
    return list(_routes())


def _kinds_of(drills: list[Piece]) -> str:
    return "".join(drill.kind for drill in drills)


class _Counts(NamedTuple):
    time: int
    pieces: int
    score: int
    faults: int


class TrainerRun(DropRun):
    def __init__(self, start: Start[DropMode]) -> None:
        # The targets that are left. The first is for the piece in play.
        self.drills = Chance(start.seed).shuffled(_deck(start))[: start.mode.drills]
        super().__init__(start, Position(queue=_kinds_of(self.drills[: 1 + NEXT_COUNT])))
        self.missed = False  # the last piece was a fault
        self._lenient = False
        # A format 1 save does not hold the rotations of the piece in play. Its replay would know
        # them, and might judge the piece differently. So leniency waits for the next piece.
        self._rotations_unknown = False

    @property
    def to_go(self) -> int:
        return len(self.drills)

    @property
    def right_presses(self) -> Presses:
        return _routes()[self.drills[0]]

    def send(self, name: Input) -> None:
        self._switch_on_leniency()
        super().send(name)

    def mark_drag(self) -> None:
        self._switch_on_leniency()
        super().mark_drag()

    def _switch_on_leniency(self) -> None:
        if not (self._lenient or self._rotations_unknown):
            self._apply_now(Move(LENIENT_CODE, 0))

    def _carry_out(self, move: Move) -> None:
        if move.code == LENIENT_CODE:
            self._lenient = True
        else:
            super()._carry_out(move)

    def _on_lock(self, lock: Lock) -> None:
        field, target, route = self.playfield, self.drills[0], self.right_presses
        on_target = lock.piece.cells == target.cells
        effort = lock.effort if self._lenient else Effort(lock.effort.presses)
        fault = finesse.fault(effort, route) if on_target else None
        self.missed = not on_target or fault is not None
        if self.missed:
            field.tally.count(Count.FAULT)
            if target not in self.drills[1:]:
                self.drills.insert(REPEAT_AFTER, target)
        else:
            del self.drills[0]
        field.news.append(Drilled(self.missed, target, route, fault))
        field.dealer.queue = _kinds_of(self.drills[: 1 + NEXT_COUNT])
        if self.drills:
            field.well, self._rotations_unknown = Well(), False
        else:
            field.finish()

    def _pass_time(self, until: int) -> None:
        self.playfield.advance(until)

    def wait(self, until: int) -> None:
        """With soft drop held, pieces can lock for ever. Once they repeat, cycles are skipped."""
        field, shift = self.playfield, self.playfield.auto_shift
        seen: dict[Hashable, _Counts] = {}
        while self.advance(until):
            # This is all that outlasts a piece here, while no input comes.
            charging = field.handling.slide_first and max(0, shift.charged_at - self.time)
            state = tuple(self.drills), self.missed, shift.due - self.time, charging
            if state in seen:
                self._skip_cycles(seen[state], until)
                seen.clear()
            seen[state] = _Counts(self.time, self.pieces, self.score, self.all_faults or 0)

    def _skip_cycles(self, then: _Counts, until: int) -> None:
        """Repeat what has happened since `then`, as many whole times as fit before `until`."""
        field, period = self.playfield, self.time - then.time
        cycles = (until - self.time) // period
        ms, pieces = cycles * period, cycles * (self.pieces - then.pieces)
        field.score += cycles * (self.score - then.score)
        field.tally.clears[Count.FAULT] += cycles * ((self.all_faults or 0) - then.faults)
        field.pieces += pieces
        field.pieces_spawned += pieces
        field.time += ms
        field.auto_shift.due += ms
        field.guarded_until += ms
        self._copy_progress()

    def state(self) -> Json:
        target = [list(cell) for drill in self.drills[:1] for cell in drill.cells]
        return super().state() | {"target": target, "faults": self.all_faults or 0}

    def snapshot(self) -> Json:
        return super().snapshot() | {
            "drills": [write_piece(drill) for drill in self.drills],
            "missed": self.missed,
            "lenient": self._lenient,
            "turns_lost": self._rotations_unknown,
        }

    def restore(self, saved: Fields) -> None:
        super().restore(saved)
        drills = (read_piece(Fields(drill, "drills")) for drill in saved.items("drills"))
        self.drills = [finesse.canonical(drill) for drill in drills]
        if not (self.drills or self.over) or not _routes().keys() >= set(self.drills):
            raise wrong_value(saved.items("drills"), "drills")
        self.playfield.dealer.queue = _kinds_of(self.drills[1 : 1 + NEXT_COUNT])
        self.missed, self._lenient = saved.flag("missed"), saved.flag("lenient")
        self._rotations_unknown = saved.flag("turns_lost") or (
            "cw" not in saved and self.playfield.effort.presses > 0
        )
