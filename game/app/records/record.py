"""One ended run, and sums of many."""

from collections.abc import Iterable, Sequence
from datetime import date
from enum import StrEnum, auto
from typing import NamedTuple

from game.app import days
from game.app.storage.facts import LARGEST_FIGURE, Edits, read_edits, read_standing
from game.app.storage.ids import read_id
from game.app.storage.results import worth
from game.kit.core.duel import Duel, playing_time
from game.kit.core.run import Run
from game.kit.core.standing import Standing
from game.kit.core.start import Mode
from game.kit.core.validation import Fields, JsonValue, one_of, sequence, whole

BEST_LISTED = 5
RECENT_LISTED = 15
CHARTED = 100


class Fate(StrEnum):
    OVER = auto()  # played to its end
    ENDED = auto()  # ended by the player in a mode that allows it, or in a way that is not known
    THROWN = auto()  # away
    RESULT_ONLY = "figure"  # only its score or time is known


class Record(NamedTuple):
    """A journal stores it as a `row`, which is a list in this order."""

    key: str  # names this ending, and its replay
    run: str  # the run's id. A run that was exported can end on more than one device.
    standing: Standing
    fate: Fate
    when: int = 0  # local seconds from 1970; 0 if that is not known
    begun: int = 0
    seed: int = 0
    attempt: int = 0  # which try at its day's Daily it was, if any
    lines: int = 0
    pieces: int = 0
    time: int = 0
    outcome: int | None = None  # the score or time that it ended with
    result: int | None = None  # what counts for Best
    edits: Edits = {}  # noqa: RUF012 (it is never changed)
    pinned: bool = False  # there may be another copy of the run, so this row is never folded
    old_score: int = 0  # see `RunFacts`
    # A row has both of these or neither. They are of a whole run, in a game that has `finesse`.
    presses: int | None = None
    faults: int | None = None
    duel: Duel | None = None  # with it, a row has the last two as well, perhaps as nulls

    @property
    def is_listed(self) -> bool:
        """Among the recent runs."""
        return self.fate in (Fate.OVER, Fate.ENDED)

    def is_charted(self, mode: Mode) -> bool:
        """A run for score that has no result scored 0. An unfinished race has no time to chart."""
        is_whole = self.standing is Standing.RANKED and self.fate is not Fate.THROWN
        has_figure = self.result is not None or not mode.timed
        return is_whole and has_figure and self.when > 0 and not self.duel

    @property
    def playing_time(self) -> int:
        return playing_time(self.time, self.duel)

    @property
    def is_continuation(self) -> bool:
        """It began in the middle of another run, so it counts only what it added to that."""
        return self.standing in (Standing.RETRY, Standing.BRANCH)

    @property
    def days_late(self) -> int:
        """How long after its day a try at a Daily began."""
        day = days.day_with_seed(self.seed) if self.attempt else None
        return (days.day_of(self.begun) - day).days if day and self.begun else 0

    @property
    def earns_its_day(self) -> bool:
        is_played_out = self.attempt > 0 and self.fate is Fate.OVER
        return is_played_out and days.seed_of(days.day_of(self.begun)) == self.seed

    def merit(self, mode: Mode) -> tuple[float, float, bool, int, bool, str]:
        """Which of two endings of one run stands, or of two tries at one day."""
        results = worth(mode, self.result), worth(mode, self.outcome)
        return (
            *results,
            self.fate is not Fate.RESULT_ONLY,
            self.pieces,
            self.fate is Fate.OVER,
            self.key,
        )

    def with_finesse_of(self, run: Run) -> "Record":
        """A run that began in the middle of another has figures that are not all its own."""
        if run.all_faults is None or run.pieces != self.pieces:
            return self._replace(presses=None, faults=None)
        return self._replace(presses=run.tally.presses, faults=run.all_faults)

    @property
    def row(self) -> Sequence[JsonValue]:
        return (
            self if self.duel else self[: _IN_EVERY_ROW if self.faults is None else _WITH_FINESSE]
        )

    @classmethod
    def read(cls, row: JsonValue) -> "Record":
        fields = sequence(row, "a row")
        if len(fields) not in (_WITH_FINESSE, _WITH_DUEL):
            sequence(row, "a row", _IN_EVERY_ROW)
        finesse, duel = fields[_IN_EVERY_ROW:_WITH_FINESSE], None
        if len(fields) == _WITH_DUEL:
            duel = Duel._make(map(read_figure, sequence(fields[-1], "a duel", 4), Duel._fields))
            finesse = [] if finesse == [None, None] else finesse
        presses, faults = (
            map(read_figure, finesse, ("presses", "faults")) if finesse else (None,) * 2
        )
        key, run, standing, fate, *rest = fields[:_IN_EVERY_ROW]
        when, begun, seed, attempt, lines, pieces, time, outcome, result, edits, pinned, old = rest
        return cls(
            read_id(key),
            read_id(run),
            read_standing(standing),
            Fate(one_of(fate, "fate", _FATES)),
            whole(when, "when", 0, days.LAST_MOMENT),
            whole(begun, "begun", 0, days.LAST_MOMENT),
            whole(seed, "seed", 0, 2**64),
            read_figure(attempt, "attempt"),
            read_figure(lines, "lines"),
            read_figure(pieces, "pieces"),
            read_figure(time, "time"),
            None if outcome is None else read_figure(outcome, "outcome"),
            None if result is None else read_figure(result, "result"),
            read_edits(edits),
            pinned is True,
            read_figure(old, "old_score"),
            presses,
            faults,
            duel,
        )


_FATES = tuple(Fate)
# The lengths that a row can have.
_IN_EVERY_ROW = Record._fields.index("presses")
_WITH_FINESSE = Record._fields.index("duel")
_WITH_DUEL = len(Record._fields)


def day_in_key(key: str) -> date | None:
    """The key of a try at a Daily begins with its seed, so its day is known without its row."""
    seed, dash, _ = key.partition("-")
    return (
        days.day_with_seed(int(seed))
        if dash and len(seed) == 8 and seed.isascii() and seed.isdigit()
        else None
    )


def read_figure(value: object, what: str) -> int:
    """A save at its own limit can still play on a little before it ends."""
    return whole(value, what, 0, 2 * LARGEST_FIGURE)


def best_first(mode: Mode, records: Iterable[Record]) -> list[Record]:
    """Those that have a result. Of two equals, the one that got there first."""
    return sorted(
        (it for it in records if it.result is not None),
        key=lambda it: (-worth(mode, it.result), it.fate is Fate.RESULT_ONLY, it.when, it.key),
    )


def best_of_each_day(mode: Mode, records: Iterable[Record]) -> dict[int, Record]:
    """By seed, among the tries at a Daily that were not thrown away."""
    best: dict[int, Record] = {}
    for record in records:
        if record.attempt and record.fate is not Fate.THROWN:
            other = best.get(record.seed)
            if not other or record.merit(mode) > other.merit(mode):
                best[record.seed] = record
    return best


class Totals(NamedTuple):
    runs: int = 0
    lines: int = 0
    pieces: int = 0
    time: int = 0

    @classmethod
    def read(cls, saved: Fields) -> "Totals":
        return cls(*(saved.whole(name, 0, 2**52) for name in cls._fields))

    @classmethod
    def of(cls, records: Iterable[Record]) -> "Totals":
        return cls.sum(cls(1, it.lines, it.pieces, it.time) for it in records)

    @classmethod
    def sum(cls, totals: Iterable["Totals"]) -> "Totals":
        return cls(*map(sum, zip(*totals, strict=True)))
