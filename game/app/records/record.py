"""`Record`, which describes one ended run, and `Totals` and `Matches`, which add up many."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import date
from enum import StrEnum, auto
from typing import NamedTuple

from game.app import days
from game.app.storage.facts import LARGEST_FIGURE, STANDINGS, Edits, read_edits
from game.app.storage.ids import read_id
from game.app.storage.results import worth
from game.kit.core.duel import Duel, playing_time
from game.kit.core.run import Run
from game.kit.core.standing import Standing
from game.kit.core.start import Mode
from game.kit.core.validation import Fields, JsonValue, flag, one_of, sequence, whole

BEST_LISTED = 5
RECENT_LISTED = 15
CHARTED = 100
MATCHES_CHARTED = 20  # fewer, because their rows are long and each level has its own


class Fate(StrEnum):
    """How a run ended. The values are stored."""

    OVER = auto()  # played to its end
    ENDED = auto()  # ended by the player in a mode that allows it, or in a way that is not known
    THROWN = auto()  # thrown away, as by Restart
    RESULT_ONLY = "figure"  # only its score or time is known


class Record(NamedTuple):
    """One ending of a run. A journal stores it as a `row`, a list of these fields in order."""

    key: str  # the id of this ending, and of its replay
    run: str  # the run's id. A run that was exported can end on more than one device.
    standing: Standing
    fate: Fate
    when: int = 0  # local seconds from 1970; 0 if that is not known
    begun: int = 0
    seed: int = 0
    attempt: int = 0  # which try at a Daily this was, from 1; 0 for any other run
    lines: int = 0
    pieces: int = 0
    time: int = 0
    outcome: int | None = None  # the score or time that it ended with
    result: int | None = None  # what counts for Best: the outcome, or the score before help
    edits: Edits = {}  # noqa: RUF012 (it is never changed)
    pinned: bool = False  # there may be another copy of the run, so this row is never folded
    old_score: int = 0  # see `RunFacts`
    # A row has both of these or neither. Only a game with `finesse` counts them.
    presses: int | None = None
    faults: int | None = None
    duel: Duel | None = None  # a row that has this has the two above too, perhaps as nulls
    # A row that has either of these has every field.
    dug: int | None = None  # in a mode that `shows_digging`
    outcome_is_a_time: bool = (
        False  # although the mode's results are scores, as custom rules decide
    )

    @property
    def is_listed(self) -> bool:
        """Whether the run belongs in the list of recent runs."""
        return self.fate in (Fate.OVER, Fate.ENDED)

    def is_charted(self, mode: Mode) -> bool:
        """Whether the chart shows the run. It shows a loss or a 0, but no unfinished race."""
        is_whole = self.standing is Standing.RANKED and self.fate is not Fate.THROWN
        has_figure = self.result is not None or not mode.race
        return is_whole and has_figure and self.when > 0 and not mode.two_players

    @property
    def playing_time(self) -> int:
        return playing_time(self.time, self.duel)

    @property
    def is_continuation(self) -> bool:
        """Whether the run began inside another, and so counts only what it added."""
        return self.standing in (Standing.RETRY, Standing.BRANCH)

    @property
    def days_late(self) -> int:
        """How many days after its date a try at a Daily began. It is 0 for any other run."""
        day = days.day_with_seed(self.seed) if self.attempt else None
        return (days.day_of(self.begun) - day).days if day and self.begun else 0

    @property
    def earns_its_day(self) -> bool:
        """Whether this is a try at a Daily that counts for the streak."""
        is_played_out = self.attempt > 0 and self.fate is Fate.OVER
        return is_played_out and days.seed_of(days.day_of(self.begun)) == self.seed

    def merit(self, mode: Mode) -> tuple[float, float, bool, int, bool, str]:
        """Return a sort key that picks the better of two endings of a run, or tries at a Daily."""
        results = worth(mode, self.result), worth(mode, self.outcome)
        has_details = self.fate is not Fate.RESULT_ONLY
        return *results, has_details, self.pieces, self.fate is Fate.OVER, self.key

    def with_finesse_of(self, run: Run) -> "Record":
        """Add the run's presses and faults, unless some belong to a run that it began in."""
        if run.all_faults is None or run.pieces != self.pieces:
            return self._replace(presses=None, faults=None)
        return self._replace(presses=run.tally.presses, faults=run.all_faults)

    def with_digging_of(self, run: Run) -> "Record":
        """Add the rows that the run dug, unless some belong to a run that it began in."""
        return self._replace(dug=run.dug if run.pieces == self.pieces else None)

    def judged_by(self, mode: Mode) -> Mode:
        """Return a mode that writes this record's outcome in the right way."""
        return replace(mode, race=True) if self.outcome_is_a_time else mode

    @property
    def row(self) -> Sequence[JsonValue]:
        if self.dug is not None or self.outcome_is_a_time:
            return self
        if self.duel:
            return self[:_WITH_DUEL]
        return self[: _IN_EVERY_ROW if self.faults is None else _WITH_FINESSE]

    @classmethod
    def read(cls, row: JsonValue) -> "Record":
        fields = sequence(row, "rows")
        if len(fields) not in (_WITH_FINESSE, _WITH_DUEL, len(cls._fields)):
            sequence(row, "rows", _IN_EVERY_ROW)  # raises for any other length
        key, run, standing, fate, *rest = fields[:_IN_EVERY_ROW]
        when, begun, seed, attempt, lines, pieces, time, outcome, result, edits, pinned, old = rest
        left_out = [None] * (len(cls._fields) - len(fields))
        presses, faults, duel, dug, is_a_time = [*fields, *left_out][_IN_EVERY_ROW:]
        has_finesse = len(fields) == _WITH_FINESSE or presses is not None or faults is not None
        has_duel = len(fields) == _WITH_DUEL or duel is not None
        # A page may read thousands of rows, so this calls `whole` and not `read_figure`.
        return cls(
            read_id(key),
            read_id(run),
            one_of(standing, "standing", STANDINGS),
            one_of(fate, "fate", _FATES),
            whole(when, "when", 0, days.LAST_MOMENT),
            whole(begun, "begun", 0, days.LAST_MOMENT),
            whole(seed, "seed", 0, 2**64),
            whole(attempt, "attempt", 0, _LARGEST),
            whole(lines, "lines", 0, _LARGEST),
            whole(pieces, "pieces", 0, _LARGEST),
            whole(time, "time", 0, _LARGEST),
            None if outcome is None else whole(outcome, "outcome", 0, _LARGEST),
            None if result is None else whole(result, "result", 0, _LARGEST),
            read_edits(edits),
            pinned is True,
            whole(old, "old_score", 0, _LARGEST),
            whole(presses, "presses", 0, _LARGEST) if has_finesse else None,
            whole(faults, "faults", 0, _LARGEST) if has_finesse else None,
            Duel._make(map(read_figure, sequence(duel, "duel", 4), Duel._fields))
            if has_duel
            else None,
            None if dug is None else whole(dug, "dug", 0, _LARGEST),
            is_a_time is not None and flag(is_a_time, "outcome_is_a_time"),
        )


_FATES = tuple(Fate)
_LARGEST = 2 * LARGEST_FIGURE  # twice the limit of a save, since a saved run can play on
# The lengths that a row can have.
_IN_EVERY_ROW = Record._fields.index("presses")
_WITH_FINESSE = Record._fields.index("duel")
_WITH_DUEL = Record._fields.index("dug")


def day_in_key(key: str) -> date | None:
    """Return the day of a try at a Daily, whose key begins with its seed. Other keys give None."""
    seed = re.match(r"([0-9]{8})-", key)
    return days.day_with_seed(int(seed[1])) if seed else None


def read_figure(value: object, what: str) -> int:
    return whole(value, what, 0, _LARGEST)


def best_first(mode: Mode, records: Iterable[Record]) -> list[Record]:
    """Return the records that have a result, the best first. The earlier one wins a tie."""
    return sorted(
        (row for row in records if row.result is not None),
        key=lambda row: (-worth(mode, row.result), row.fate is Fate.RESULT_ONLY, row.when, row.key),
    )


def latest_charted(mode: Mode, records: Iterable[Record]) -> list[Record]:
    """Return the records for the chart and the averages. They must be given oldest first."""
    most = MATCHES_CHARTED if mode.duel else CHARTED
    return [row for row in records if row.is_charted(mode)][-most:]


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
        return cls.sum(cls(1, row.lines, row.pieces, row.time) for row in records)

    @classmethod
    def sum(cls, totals: Iterable["Totals"]) -> "Totals":
        return cls(*map(sum, zip(*totals, strict=True)))


class Matches(NamedTuple):
    """The sums of the ranked matches against one level of the Versus bot."""

    wins: int = 0
    losses: int = 0  # includes matches that were thrown away while behind
    attack: int = 0
    time: int = 0

    @classmethod
    def read(cls, saved: Fields) -> "Matches":
        return cls(*(saved.whole(name, 0, 2**52, default=0) for name in cls._fields))

    @classmethod
    def of(cls, records: Iterable[Record]) -> "Matches":
        decided = []
        for record in records:
            if (duel := record.duel) and record.standing is Standing.RANKED:
                is_won, is_lost = record.result is not None, duel.lost > duel.won
                if is_won or is_lost:
                    decided.append(cls(int(is_won), int(is_lost), duel.attack, duel.time))
        return cls.sum(decided)

    @classmethod
    def sum(cls, matches: Iterable["Matches"]) -> "Matches":
        return cls(*map(sum, zip(*matches, strict=True)))
