"""Splits are a race's times at every ten lines. The final card shows them beside a rival's."""

from game.app.storage.rival import OWN_BEST, Rival
from game.kit.core.messages import gettext
from game.kit.core.run import Run
from game.kit.ui.page import Values
from game.kit.ui.words import Tone, clock, lag

LINES_PER_SPLIT = 10


class SplitRow(Values):
    lines: int
    ours: str
    theirs: str
    gap: str  # seconds behind (+) or ahead (−)
    tone: Tone | None


class SplitValues(Values):
    splits: list[SplitRow] | None
    split_rival: str | None


def table(run: Run, other: Rival | None, new_best: bool) -> SplitValues:
    """Return the table of splits. A finished race also has a row for its last line."""
    ours, theirs = run.tally.splits, other.pace if other else []
    line_counts = set(range(LINES_PER_SPLIT, len(ours) + 1, LINES_PER_SPLIT))
    if run.finished and ours:
        line_counts.add(len(ours))
    rows = []
    for lines in sorted(line_counts):
        row = SplitRow(lines=lines, ours=clock(ours[lines - 1], 2), theirs="", gap="", tone=None)
        if lines <= len(theirs):
            behind = 10 * (ours[lines - 1] // 10 - theirs[lines - 1] // 10)  # in whole hundredths
            row["theirs"], row["gap"] = clock(theirs[lines - 1], 2), lag(behind, 2)
            row["tone"] = "poor" if behind > 0 else "good"
        rows.append(row)
    name = other and (gettext("Old best") if new_best and other.id == OWN_BEST else other.label)
    return SplitValues(splits=rows or None, split_rival=name)
