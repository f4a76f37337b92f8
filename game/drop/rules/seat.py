"""One side of a match: a playfield, and the inputs that are planned for it.

A person's inputs go to the playfield as they happen. A bot plans a whole piece at once, so its
taps wait here and are made one at a time, at a steady interval.
"""

from game.drop.rules.moves import Tap
from game.drop.rules.playfield import Playfield
from game.drop.rules.timers import NEVER


class Seat:
    def __init__(self, playfield: Playfield) -> None:
        self.playfield = playfield
        self.rounds_won = 0
        self.press_interval = 0  # ms
        self.planned: list[Tap] = []
        self.next_press = NEVER  # the time of the first planned tap
        self._delivered = 0  # rows of the playfield's `sent` that have reached the other side

    def plan(self, taps: list[Tap]) -> None:
        """Add taps to the plan. If it was empty, the first comes one interval from now."""
        self.planned += taps
        self.next_press = min(self.next_press, self.playfield.time + self.press_interval)

    def drop_plan(self) -> None:
        self.planned, self.next_press = [], NEVER

    def press_next(self) -> None:
        """Make the first planned tap."""
        field, pieces = self.playfield, self.playfield.pieces
        field.take_input(self.planned.pop(0))
        self.next_press = field.time + self.press_interval
        if not self.planned or field.pieces > pieces:
            self.drop_plan()
        self.wait(field.time)

    def wait(self, until: int) -> None:
        """Let time pass. A plan is for one piece, so it is dropped if the timer locks that."""
        while self.playfield.advance(until):
            self.drop_plan()

    @property
    def undelivered(self) -> int:
        """The rows that the playfield has sent, and that the other side has not yet received."""
        return self.playfield.sent - self._delivered

    @undelivered.setter
    def undelivered(self, rows: int) -> None:
        self._delivered = self.playfield.sent - rows

    def take_attack(self) -> int:
        rows, self.undelivered = self.undelivered, 0
        return rows
