"""Block Drop on the clock: inputs at whole milliseconds, and what happens between them.

Within one millisecond, the order is: time up, slide, fall, lock, then inputs as they came.
"""

from game.drop.modes import DropMode
from game.drop.rules import scoring
from game.drop.rules.handling import INSTANT, LIMIT, Handling
from game.drop.rules.moves import (
    ACTIONS,
    CODES,
    DIRECTIONS,
    DRAG_MARK,
    LENIENT,
    NAMES,
    QUARTERS,
    SPOKEN,
    Effort,
    delay_of,
)
from game.drop.rules.news import Steered
from game.drop.rules.pieces import LAST_OFFSET, Piece
from game.drop.rules.timeless import TimelessRun
from game.drop.rules.timers import NEVER, ROW_MICROSECONDS, LockTimer, Slide
from game.kit.core.run import Move
from game.kit.core.start import Start
from game.kit.core.validation import Fields, InputError, Json, one_of, quote, whole


class DropRun(TimelessRun):
    def __init__(self, start: Start[DropMode]) -> None:
        super().__init__(start)
        self.handling = Handling()
        self.appeared = 0  # counts pieces brought in, so that a gesture can tell them apart
        self._slide = Slide()
        self._soft = False
        self._resting = False
        self._fallen = 0  # microseconds of gravity towards the next row
        self._last_move = 0
        self.guarded_until = 0  # hard drops are refused before this
        if start.position.piece:
            self.piece = Piece.at(*start.position.piece)
            self._require_fit()
        else:
            self._bring_in_next()
        self._start_piece()

    @property
    def holding_keys(self) -> bool:
        return bool(self.keys_held)

    @property
    def keys_held(self) -> list[str]:
        """In an order in which letting them go moves nothing: the newest direction last."""
        sides = ["left" if direction < 0 else "right" for direction in self._slide.held]
        return ["soft"] * self._soft + sides

    @property
    def is_about_to_settle(self) -> bool:
        return self._resting and self.mode.locks

    # Moves

    def send(self, action: str) -> None:
        """Give an input now: `"left"` taps, `"+left"` presses and `"-left"` releases."""
        if action not in SPOKEN:
            raise InputError(f"{quote(action)} is no action; use {', '.join(ACTIONS)}")
        name = SPOKEN[action]
        if name and not self.over:
            self._expect(self.effort.after(name))
            move = Move(CODES[name], self.time - self._last_move)
            if move != DRAG_MARK:
                self.apply(move)

    def mark_drag(self) -> None:
        """Note that the piece in play has been dragged sideways."""
        if not (self.over or self.effort.dragged):
            self._expect(self.effort._replace(dragged=True))
            self.record_elapsed_time()
            self.apply(DRAG_MARK)

    def _expect(self, effort: Effort) -> None:
        """Live input is about to bring the piece to this effort."""

    def set_handling(self, handling: Handling) -> None:
        if handling != self.handling and not self.over:
            self.record_elapsed_time()
            for name, old, new in zip(Handling._fields, self.handling, handling, strict=True):
                if new != old and not self.over:
                    self.apply(Move(CODES[f"={name}"], new))

    def record_elapsed_time(self) -> None:
        if self.time > self._last_move:
            self.moves.append(Move(CODES["wait"], self.time - self._last_move))
            self._last_move = self.time

    def due(self, move: Move) -> int:
        return self._last_move + delay_of(move)

    def apply(self, move: Move) -> None:
        name = NAMES[whole(move.code, "a move's code", 0, len(NAMES) - 1)]
        due = self.due(move)
        self.wait(due)
        if self.time != due or (self.over and name != "wait"):
            raise InputError("a move comes after the end of the run")
        if move == DRAG_MARK:
            self.effort = self.effort._replace(dragged=True)
        elif name == LENIENT:
            self._relent()
        elif name[0] == "=":
            value = whole(move.amount, name[1:], 0, LIMIT)
            self.handling = self.handling._replace(**{name[1:]: value})
            self._settle()
        else:
            self._obey(name)
        self._last_move = due
        self.moves.append(move)
        self.wait(due)

    def _relent(self) -> None:
        """Only the Trainer has a verdict."""

    def _obey(self, name: str) -> None:
        action = name.lstrip("+-")
        if name == "release":
            self._slide.held, self._soft = [], False
        elif name != "wait":
            if name[0] != "-":
                self.tally.presses += 1
                self._press(action)
            if name[0] != "+":
                self._release(action)
            if self.handling.slide_first:  # the slide that held the drop back may have ended
                self._settle()

    def _press(self, action: str) -> None:
        self.effort = self.effort.after(action)
        if action in DIRECTIONS:
            self._slide.press(DIRECTIONS[action], self.time + self.handling.delay)
            if self.well.fits(shifted := self.piece.moved(DIRECTIONS[action], 0)):
                self._steer(shifted, Steered.SHIFTED)
        elif action in QUARTERS:
            if turned := self.well.turned(self.piece, QUARTERS[action]):
                far = action != "half" and turned[1] == LAST_OFFSET
                self._steer(turned[0], Steered.TURNED, "far kick" if far else "turn")
        elif action in ("soft", "down"):
            self._soft |= action == "soft"
            if not self._resting:
                self._fallen = 0
                self._descend(1, scoring.SOFT_DROP_POINTS)
                self._settle()
        elif action == "hard" and self.time >= self.guarded_until:
            self._lock(self._descend(self.piece.bottom, scoring.HARD_DROP_POINTS))
            self._start_piece()
        elif action == "hold" and self.can_hold and (self.hold or self.queue):
            self._swap_with_hold()
            self.news.append(Steered.HELD)
            self._start_piece()

    def _release(self, action: str) -> None:
        if action in DIRECTIONS:
            self._slide.release(DIRECTIONS[action], self.time + self.handling.delay)
        elif action == "soft":
            self._soft = False

    # The piece

    def _start_piece(self) -> None:
        self.appeared += 1
        self.lock_timer = LockTimer(self.piece.bottom)
        self._fallen = 0
        if self._slide.due <= self.time:
            self._slide.due = self.time + self.handling.repeat
        self._slide.due = max(self._slide.due, self.time + self.handling.cut)
        self._settle()

    def _steer(self, piece: Piece, how: Steered, turned: str = "") -> None:
        self.piece, self._turned = piece, turned
        self.lock_timer.restart()
        self.news.append(how)
        self._settle()

    def _descend(self, most: int, points: int) -> int:
        rows = self.well.room_below(self.piece, most)
        self.piece = self.piece.moved(0, -rows)
        self.score += rows * points
        if rows:
            self._turned = ""
        return rows

    def _settle(self) -> None:
        """Apply instant falls, and bring the lock timer up to date with where the piece is."""
        if self.over:
            return
        if self.falls_at_once:
            self._descend(self.piece.bottom, 0)
        elif self._soft and self.handling.soft == INSTANT and not self._slides_first():
            self._descend(self.piece.bottom, scoring.SOFT_DROP_POINTS)
        if self.piece.bottom < self.lock_timer.lowest:
            self.lock_timer = LockTimer(self.piece.bottom)
        self._resting = not self.well.room_below(self.piece, 1)
        self.lock_timer.touched |= self._resting

    def _slides_first(self) -> bool:
        """Whether a held direction is past its delay, has room, and goes before the drop."""
        is_charged = self.time >= self._slide.charged_at
        return bool(self.handling.slide_first) and is_charged and self._slide_due() != NEVER

    # Time

    def advance(self, until: int) -> bool:
        while not self.over and until >= self.time:
            slide, fall = self._slide_due(), self._fall_due()
            lock = self.time + self.lock_timer.left if self.is_about_to_settle else NEVER
            end = self.mode.time_limit or NEVER
            due = max(self.time, min(end, slide, fall, lock))
            self._elapse(min(due, until) - self.time)
            if due > until:
                break
            if due >= end:
                self.over = self.finished = True
            elif due == slide:
                self._repeat_slide()
            elif due == fall:
                self._fall()
            else:
                self.guarded_until = self.time + self.handling.guard
                self._lock()
                self._start_piece()
                return True
        return False

    def _elapse(self, ms: int) -> None:
        self.time += ms
        self.lock_timer.elapse(ms * self.mode.locks, self._resting)
        if not self._resting:
            self._fallen += ms * self._fall_rate()

    def _slide_due(self) -> int:
        direction = self._slide.direction
        if direction and self.well.fits(self.piece.moved(direction, 0)):
            return max(self._slide.due, self.time)
        return NEVER

    def _repeat_slide(self) -> None:
        direction, repeat = self._slide.direction, self.handling.repeat
        self._slide.due = self.time + repeat
        if repeat == INSTANT:
            self._steer(self.well.slid(self.piece, direction), Steered.SHIFTED)
        else:
            self._steer(self.piece.moved(direction, 0), Steered.SHIFTED)

    def _fall_rate(self) -> int:
        """Microseconds of gravity that one millisecond brings."""
        return 1000 * ((self._soft and self.handling.soft) or self.mode.gravity)

    def _row_microseconds(self) -> int:
        """Without gravity, a piece can still be in the air at levels past the table's end."""
        return ROW_MICROSECONDS[min(self.level, len(ROW_MICROSECONDS)) - 1]

    def _fall_due(self) -> int:
        if self._resting or not self._fall_rate():
            return NEVER
        missing = max(0, self._row_microseconds() - self._fallen)
        return self.time - (-missing // self._fall_rate())

    def _fall(self) -> None:
        rows, self._fallen = divmod(self._fallen, self._row_microseconds())
        self._descend(rows, scoring.SOFT_DROP_POINTS if self._soft else 0)
        self._settle()

    # Saving

    def snapshot(self) -> Json:
        return super().snapshot() | {
            "handling": self.handling._asdict(),
            "held": [key for key in self.keys_held if key in DIRECTIONS],
            "slide_due": self._slide.due,
            "charging": max(0, self._slide.charged_at - self.time) * bool(self._slide.held),
            "soft": self._soft,
            "fallen": self._fallen,
            "lock_timer": self.lock_timer.snapshot(),
            "last_move": self._last_move,
            "guarded_until": self.guarded_until,
        }

    def restore(self, saved: Fields) -> None:
        super().restore(saved)
        self.handling = Handling.read(saved.child("handling"))
        held = saved.items("held")
        self._slide.held = [DIRECTIONS[one_of(side, "held", DIRECTIONS)] for side in held]
        self._slide.due = saved.whole("slide_due")
        self._slide.charged_at = self.time + saved.whole("charging", default=0)
        self._soft = saved.flag("soft")
        self._fallen = saved.whole("fallen")
        self.lock_timer = LockTimer.restored(saved.child("lock_timer"))
        self._last_move = saved.whole("last_move", 0, self.time)
        self.guarded_until = saved.whole("guarded_until")
        self.appeared += 1
        self._settle()
