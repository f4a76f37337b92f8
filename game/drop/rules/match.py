"""A Versus match: the player's side, a rival's, and the referee between them.

It is one run, with one list of moves, so it is saved, shared and replayed like any other. The
rival's presses are among those moves, and the rules know no bot: a better one breaks no link.

Two moves belong to the rival. One sets the ms between its presses, and the first of these seats it.
Until then the run is one side alone. The other move queues up to three presses, one to a decimal
digit. A lock drops whatever is still queued.

Within one millisecond, the order is: both sides' timers, the rival's press, the player's inputs.
Attacks cross after each of these. If both sides go out together, the round is the player's.
"""

from collections.abc import Sequence

from game.drop.modes import DropMode
from game.drop.rules.handling import INSTANT, Handling
from game.drop.rules.moves import DIRECTIONS, INPUTS, RIVAL_GAP_CODE, RIVAL_PRESSES_CODE
from game.drop.rules.news import Round
from game.drop.rules.side import Side
from game.drop.rules.timers import NEVER
from game.kit.core.duel import Duel
from game.kit.core.run import Move
from game.kit.core.start import Start
from game.kit.core.validation import Fields, InputError, Json, whole

# Between rounds no piece moves. The wells first stand as they ended, and then as they are dealt.
VERDICT_MS = 1800
READY_MS = 1500
RIVAL_HANDLING = Handling(soft=INSTANT)

_PRESSES = dict(zip("123456789", INPUTS, strict=False))  # the taps
_DIGITS = {press: digit for digit, press in _PRESSES.items()}
_DIGITS_A_MOVE = 3  # a larger amount takes 41 bits of a link
_MOST_QUEUED = 100
_LONGEST_GAP = 1000


class Match(Side):
    def __init__(self, start: Start[DropMode]) -> None:
        self.round_begins = 0  # later than the time, between rounds
        super().__init__(start)
        self.rival = Side(start)
        self.rival.handling = RIVAL_HANDLING
        self.gap = 0  # until the rival is seated
        self.won = self.lost = 0
        self.round = 0  # the one whose wells show, from 0
        self.queued = ""
        self._press_due = NEVER
        self._crossed = 0, 0  # each side's `sent`, when attacks last crossed

    @property
    def break_left(self) -> int:
        return max(0, self.round_begins - self.time)

    @property
    def next_go(self) -> int | None:
        return self.round_begins if self.break_left else None

    @property
    def is_decided(self) -> bool:
        """The wells show a round that has ended."""
        return self.round < self.won + self.lost

    @property
    def duel(self) -> Duel:
        breaks = self.won + self.lost - bool(self.over and self.gap)
        rested = breaks * (VERDICT_MS + READY_MS) - self.break_left
        return Duel(self.won, self.lost, self.attack, max(0, self.time - rested))

    @property
    def milestone(self) -> tuple[int, ...]:
        return *super().milestone, self.rival.sent, self.round, self.is_decided

    # The rival's moves

    def set_rival_gap(self, ms: int) -> None:
        if ms != self.gap:
            self.record_elapsed_time()
            self.apply(Move(RIVAL_GAP_CODE, ms))

    def press_for_rival(self, presses: Sequence[str]) -> None:
        """The first comes one gap from now."""
        self.record_elapsed_time()
        digits = "".join(_DIGITS[it] for it in presses)
        for at in range(0, len(digits), _DIGITS_A_MOVE):
            self.apply(Move(RIVAL_PRESSES_CODE, int(digits[at : at + _DIGITS_A_MOVE])))

    def apply(self, move: Move) -> None:
        if move.code == RIVAL_GAP_CODE:
            self._admit(move)
            self._seat_rival(whole(move.amount, "the gap between presses", 1, _LONGEST_GAP))
        elif move.code == RIVAL_PRESSES_CODE:
            self._admit(move)
            self._queue(str(whole(move.amount, "a rival’s presses", 1, 10**_DIGITS_A_MOVE - 1)))
        else:
            super().apply(move)
            return
        self.moves.append(move)

    def _seat_rival(self, gap: int) -> None:
        if self.goal:
            raise InputError("a position with a goal has no rival")
        self.gap, self.rival.time = gap, self.time
        self._crossed = self.sent, self.rival.sent

    def _queue(self, digits: str) -> None:
        if not self.gap or self.break_left:
            raise InputError("the rival presses while no round is under way")
        self.queued = _read_digits(self.queued + digits)
        self._press_due = min(self._press_due, self.time + self.gap)

    # Time

    def advance(self, until: int) -> bool:
        if not self.gap:
            return super().advance(until)
        self._referee()  # of the input that came last
        pieces = self.pieces
        while not self.over and until >= self.time:
            if self.break_left:
                self._rest(until)
            else:
                self._play(until)
            if self.time == until or self.pieces > pieces:
                break
        return self.pieces > pieces

    def _play(self, until: int) -> None:
        """Up to the next moment at which either side could lock a piece."""
        rival, placed = self.rival, self.rival.pieces
        soonest = self.time + max(1, min(self.lock_timer.left, rival.lock_timer.left))
        stop = min(until, soonest, self._press_due)
        while super().advance(stop):
            pass
        rival.wait(stop)
        self._referee()
        if self._press_due == stop and rival.pieces == placed:
            digit, self.queued = self.queued[0], self.queued[1:]
            self._press_due = stop + self.gap if self.queued else NEVER
            rival.send(_PRESSES[digit])
            rival.moves.clear()
            self._referee()
        if rival.pieces > placed:
            self.queued, self._press_due = "", NEVER

    def _rest(self, until: int) -> None:
        dealing = self.round_begins - READY_MS
        self.time = self.rival.time = min(until, dealing if self.is_decided else self.round_begins)
        if self.is_decided and self.time == dealing:
            self.round += 1
            self.deal_round(self.round)
            self.rival.deal_round(self.round)
            self.news.append(Round.DEALT)
        elif not self.break_left:
            self._start_piece()
            self._play(self.time)

    def _referee(self) -> None:
        rival, (ours, theirs) = self.rival, self._crossed
        if self.sent > ours:
            rival.receive(self.sent - ours)
        if rival.sent > theirs:
            self.receive(rival.sent - theirs)
        self._crossed = self.sent, rival.sent
        if (self.over or rival.over) and not self.is_decided:
            self.won, self.lost = self.won + rival.over, self.lost + (not rival.over)
            self.queued, self._press_due = "", NEVER
            self.finished = self.won == self.mode.rounds
            self.over = self.finished or self.lost == self.mode.rounds
            if not self.over:
                self.round_begins = self.time + VERDICT_MS + READY_MS
                self.news.append(Round.WON if rival.over else Round.LOST)

    # Between rounds a key can go down, to count at Go, but it moves nothing.

    def _press(self, action: str) -> None:
        if not self.break_left:
            super()._press(action)
        elif action in DIRECTIONS:
            self._slide.press(DIRECTIONS[action], self.time + self.handling.delay)
        else:
            self._soft |= action == "soft"

    def _settle(self) -> None:
        if not self.break_left:
            super()._settle()

    def _require_fit(self) -> None:
        if self.break_left <= READY_MS:
            super()._require_fit()

    # Saving

    def state(self) -> Json:
        if not self.gap:
            return super().state()
        return super().state() | {"rounds": [self.won, self.lost], "rival": self.rival.state()}

    def snapshot(self) -> Json:
        return super().snapshot() | {
            "rival": self.rival.snapshot(),
            "gap": self.gap,
            "rounds": [self.won, self.lost, self.round],
            "round_begins": self.round_begins,
            "queued": self.queued,
            "press_in": self._press_due - self.time if self.queued else 0,
        }

    def restore(self, saved: Fields) -> None:
        time, most = saved.whole("time"), self.mode.rounds
        self.round_begins = saved.whole("round_begins", 0, time + VERDICT_MS + READY_MS)
        super().restore(saved)
        self.rival.restore(saved.child("rival"))
        self.gap = saved.whole("gap", 0, _LONGEST_GAP)
        won, lost, self.round = saved.wholes("rounds", 3)
        self.won, self.lost = (whole(it, "rounds", 0, most - (not self.over)) for it in (won, lost))
        is_decided = bool(self.gap) and (self.over or self.break_left > READY_MS)
        if self.round != won + lost - is_decided or (self.gap and self.rival.time != time):
            raise InputError("its rounds do not agree with its wells")
        self.queued = _read_digits(saved.text("queued"))
        wait = saved.whole("press_in", bool(self.queued), _LONGEST_GAP)
        self._press_due = time + wait if self.queued and not self.break_left else NEVER
        self._crossed = self.sent, self.rival.sent


def _read_digits(digits: str) -> str:
    if len(digits) > _MOST_QUEUED or not set(digits) <= set(_PRESSES):
        raise InputError("the rival’s presses are too many, or are no presses")
    return digits
