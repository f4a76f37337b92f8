"""The rules that a Block Drop playfield is played by, as one value.

Each mode in modes.py has a `Ruleset`. To add a rule, add a field here whose default leaves
every mode as it is, and read it in the part of `rules/` that it affects: see docs/architecture.md.
"""

from typing import Literal, NamedTuple

LINES_PER_LEVEL = 10
NEXT_COUNT = 5  # the most pieces that Next can show
LOCK_DELAY = 500  # ms

Dealing = Literal["bag", "queue only"]  # "queue only" deals just the pieces that were set up


class End(NamedTuple):
    """What finishes a solo run: lines cleared, rows of garbage dug out, or milliseconds played."""

    kind: Literal["lines", "dug", "time"]
    amount: int


class GarbageTimer(NamedTuple):
    """Sends one row of garbage again and again, each wait `speed_up` ms shorter than the last."""

    first_wait: int
    speed_up: int
    shortest_wait: int

    def next_arrival(self, after: int) -> int:
        """Return the first time later than `after` at which a row arrives."""
        time = wait = self.first_wait
        while time <= after:
            wait = max(self.shortest_wait, wait - self.speed_up)
            time += wait
        return time


class Ruleset(NamedTuple):
    """The defaults are the plainest game: level 1 gravity, for as long as the player lasts."""

    gravity: bool = True
    start_level: int = 1
    levels_up: bool = False  # every ten lines raise the level
    lock_delay: int | None = LOCK_DELAY  # with None, only a hard drop locks a piece
    next_count: int = NEXT_COUNT
    hold: bool = True
    dealer: Dealing = "bag"
    spins: bool = False  # T-spins and perfect clears score extra
    garbage_rows: int = 0  # in the well at the start
    attacks: bool = False  # garbage can arrive, and clears earn an attack that cancels it
    garbage_timer: GarbageTimer | None = None  # needs `attacks`
    end: End | None = None

    @property
    def time_limit(self) -> int | None:
        return self.end.amount if self.end and self.end.kind == "time" else None

    def for_a_goal(self) -> "Ruleset":
        """Return the rules for a position that has a goal, which replaces the mode's own end."""
        return self._replace(gravity=False, dealer="queue only", spins=True, end=None)
