"""A Versus match: two seats with equal playfields, and the rounds between them.

A match is one run with one list of moves, so it is saved, shared and replayed like any other. The
rival's presses are among those moves. The rules know no bot, so a better one breaks no link.

Two moves belong to the rival. One sets the ms between its presses, and the first of these starts
its clock. Until then the player is alone, as in a scenario. The other move plans up to three taps,
one to a decimal digit.

Within one millisecond, the order is: both sides' timers, planned taps, the player's inputs.
Attacks cross after each of these. If both sides top out together, the round is the player's.
"""

from collections.abc import Sequence

from game.drop.modes import DropMode
from game.drop.rules.handling import INSTANT, Handling
from game.drop.rules.moves import PRESS_INTERVAL_CODE, RIVAL_PRESSES_CODE, TAPS, Tap
from game.drop.rules.news import Round
from game.drop.rules.playfield import Playfield
from game.drop.rules.run import DropRun
from game.drop.rules.seat import Seat
from game.kit.core.duel import Duel
from game.kit.core.messages import gettext
from game.kit.core.run import Move
from game.kit.core.start import Start
from game.kit.core.validation import Fields, InputError, Json, whole

# The break between rounds has two parts. The wells first show as they ended, and then as dealt.
RESULT_MS = 1800
READY_MS = 1500
BREAK_MS = RESULT_MS + READY_MS
BOT_HANDLING = Handling(soft=INSTANT)

_TAP_OF_DIGIT = dict(zip("123456789", TAPS, strict=True))
_DIGIT_OF_TAP = {tap: digit for digit, tap in _TAP_OF_DIGIT.items()}
_DIGITS_A_MOVE = 3  # a larger amount would take 41 bits of a link
_MOST_PLANNED = 100
_LONGEST_INTERVAL = 1000


class Match(DropRun):
    has_rival = False  # the rival's clock has started

    def __init__(self, start: Start[DropMode]) -> None:
        super().__init__(start)
        self.player = Seat(self.playfield)
        self.rival = Seat(Playfield(self.rules, start.seed, start.position))
        self.rival.playfield.handling = BOT_HANDLING
        self.seats = self.player, self.rival
        self.round = 0  # the one whose wells show, from 0
        self.round_begins = 0  # during a break, this time is still to come

    @property
    def break_left(self) -> int:
        return max(0, self.round_begins - self.playfield.time)

    @property
    def next_go(self) -> int | None:
        return self.round_begins if self.break_left else None

    @property
    def round_is_decided(self) -> bool:
        """Whether the wells show a round that has ended."""
        return self.round < self.player.rounds_won + self.rival.rounds_won

    @property
    def duel(self) -> Duel:
        won, lost = self.player.rounds_won, self.rival.rounds_won
        breaks = won + lost - 1 if self._has_winner else won + lost
        time_in_breaks = breaks * BREAK_MS - self.break_left
        return Duel(won, lost, self.playfield.attack, max(0, self.time - time_in_breaks))

    @property
    def milestone(self) -> tuple[int, ...]:
        return *super().milestone, self.rival.playfield.sent, self.round, self.round_is_decided

    @property
    def _has_winner(self) -> bool:
        return self.mode.rounds_to_win in (self.player.rounds_won, self.rival.rounds_won)

    # The rival's moves

    def set_rival_interval(self, ms: int) -> None:
        if ms != self.rival.press_interval:
            self._apply_now(Move(PRESS_INTERVAL_CODE, ms))

    def press_for_rival(self, taps: Sequence[Tap]) -> None:
        digits = _write_taps(taps)
        for first in range(0, len(digits), _DIGITS_A_MOVE):
            self._apply_now(Move(RIVAL_PRESSES_CODE, int(digits[first : first + _DIGITS_A_MOVE])))

    def _carry_out(self, move: Move) -> None:
        if move.code == PRESS_INTERVAL_CODE:
            if self.goal:
                raise InputError(gettext("A position with a goal cannot have an opponent."))
            interval = whole(move.amount, "press_interval", 1, _LONGEST_INTERVAL)
            self.has_rival, self.rival.press_interval = True, interval
            self.rival.playfield.time = self.playfield.time
            self.player.take_attack()  # rows that were sent with nobody there are lost
        elif move.code == RIVAL_PRESSES_CODE:
            digits = str(whole(move.amount, "presses", 1, 10**_DIGITS_A_MOVE - 1))
            if not self.has_rival or self.break_left:
                raise InputError(gettext("The opponent moves while no round is being played."))
            self.rival.plan(_read_taps(digits, _MOST_PLANNED - len(self.rival.planned)))
        else:
            super()._carry_out(move)

    # Time

    def _pass_time(self, until: int) -> None:
        field, pieces = self.playfield, self.playfield.pieces
        if not self.has_rival:
            field.advance(until)
            return
        self._referee()  # the input that came last may have sent an attack, or lost the round
        while not self._has_winner and until >= field.time:
            if self.break_left:
                self._sit_out_break(until)
            else:
                self._play(until)
            if field.time == until or field.pieces > pieces:
                break

    def _play(self, until: int) -> None:
        """Run both clocks together, up to the next moment at which either side could lock."""
        stop, now = until, self.playfield.time
        for seat in self.seats:
            stop = min(stop, seat.next_press, now + max(1, seat.playfield.lock_timer.left))
        for seat in self.seats:
            seat.wait(stop)
        self._referee()
        for seat in self.seats:
            if seat.next_press == stop:
                seat.press_next()
                self._referee()

    def _sit_out_break(self, until: int) -> None:
        """Go on to the break's next event: dealing the new round, and then starting it."""
        deal_time = self.round_begins - READY_MS
        now = min(until, deal_time if self.round_is_decided else self.round_begins)
        for seat in self.seats:
            seat.playfield.time = now
        if self.round_is_decided and now == deal_time:
            self.round += 1
            for seat in self.seats:
                seat.playfield.deal_round(self.round)
            self.playfield.news.append(Round.DEALT)
        elif now == self.round_begins:
            for seat in self.seats:
                seat.playfield.unfreeze()
            self._play(now)

    def _referee(self) -> None:
        """Pass each side's attacks to the other, and end the round if a side has topped out."""
        player, rival = self.seats
        for sender, receiver in (player, rival), (rival, player):
            if rows := sender.take_attack():
                receiver.playfield.receive_garbage(rows, receiver.playfield.time)
        if (player.playfield.over or rival.playfield.over) and not self.round_is_decided:
            self._end_round(winner=player if rival.playfield.over else rival)

    def _end_round(self, winner: Seat) -> None:
        winner.rounds_won += 1
        for seat in self.seats:
            seat.drop_plan()
            seat.playfield.frozen = True
        if not self._has_winner:
            self.round_begins = self.playfield.time + BREAK_MS
            self.playfield.news.append(Round.WON if winner is self.player else Round.LOST)

    def _copy_progress(self) -> None:
        super()._copy_progress()
        if self.has_rival:  # then topping out loses a round, and not the match
            self.over = self._has_winner
            self.finished = self.player.rounds_won == self.mode.rounds_to_win

    # Saving

    def state(self) -> Json:
        if not self.has_rival:
            return super().state()
        rival = self.rival.playfield
        rounds = [seat.rounds_won for seat in self.seats]
        return super().state() | {"rounds": rounds, "rival": self._state_of(rival, rival.over)}

    def snapshot(self) -> Json:
        rival = self.rival
        return super().snapshot() | {
            "rival": rival.playfield.snapshot(),
            "gap": rival.press_interval,
            "rounds": [self.player.rounds_won, rival.rounds_won, self.round],
            "round_begins": self.round_begins,
            "queued": _write_taps(rival.planned),
            "press_in": rival.next_press - self.time if rival.planned else 0,
        }

    def restore(self, saved: Fields) -> None:
        player, rival = self.seats
        time, is_over = saved.whole("time"), saved.flag("over")
        self.round_begins = saved.whole("round_begins", 0, time + BREAK_MS)
        for seat in self.seats:
            seat.playfield.frozen = self.round_begins > time
        super().restore(saved)
        rival.playfield.restore(saved.child("rival"))
        rival.press_interval = saved.whole("gap", 0, _LONGEST_INTERVAL)
        self.has_rival = rival.press_interval > 0

        won, lost, self.round = saved.wholes("rounds", 3)
        player.rounds_won = whole(won, "rounds", 0, self.mode.rounds_to_win)
        rival.rounds_won = whole(lost, "rounds", 0, self.mode.rounds_to_win)
        is_decided = self.has_rival and (is_over or self.break_left > READY_MS)
        if (
            self.round != (won + lost - 1 if is_decided else won + lost)
            or self._has_winner != (self.has_rival and is_over)
            or (self.has_rival and rival.playfield.time != time)
        ):
            raise InputError(gettext("The rounds of the match do not agree with its boards."))

        for seat in self.seats:
            if self.break_left and not is_decided:
                seat.playfield.require_fit()
            seat.drop_plan()
            seat.take_attack()  # all that was sent before the save has been delivered
        if (taps := _read_taps(saved.text("queued"), _MOST_PLANNED)) and not self.break_left:
            rival.planned = taps
            rival.next_press = time + saved.whole("press_in", 1, _LONGEST_INTERVAL)


def _write_taps(taps: Sequence[Tap]) -> str:
    return "".join(_DIGIT_OF_TAP[tap] for tap in taps)


def _read_taps(digits: str, most: int) -> list[Tap]:
    if len(digits) > most or not set(digits) <= set(_TAP_OF_DIGIT):
        raise InputError(gettext("The opponent has too many moves, or moves that do not exist."))
    return [_TAP_OF_DIGIT[digit] for digit in digits]
