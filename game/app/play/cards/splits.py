"""A race's times at every ten lines, beside another run's."""

from game.app.storage.rival import OWN_BEST, Rival
from game.kit.core.run import Run
from game.kit.ui.page import Values
from game.kit.ui.words import Tone, clock, lag

EVERY = 10


class SplitRow(Values):
    lines: int
    ours: str
    theirs: str
    gap: str
    tone: Tone | None


class SplitValues(Values):
    splits: list[SplitRow] | None
    split_rival: str | None


def table(run: Run, other: Rival | None, new_best: bool) -> SplitValues:
    """A finished race ends on its goal, whether or not that is a ten."""
    ours, theirs = run.tally.splits, other.pace if other else []
    marks = sorted({*range(EVERY, len(ours) + 1, EVERY), len(ours) * run.finished} - {0})
    rows = []
    for lines in marks:
        row = SplitRow(lines=lines, ours=clock(ours[lines - 1], 2), theirs="", gap="", tone=None)
        if lines <= len(theirs):
            behind = 10 * (ours[lines - 1] // 10 - theirs[lines - 1] // 10)  # as both are shown
            row["theirs"], row["gap"] = clock(theirs[lines - 1], 2), lag(behind, 2)
            row["tone"] = "poor" if behind > 0 else "good"
        rows.append(row)
    name = other and ("Old best" if new_best and other.id == OWN_BEST else other.label)
    return SplitValues(splits=rows or None, split_rival=name)
