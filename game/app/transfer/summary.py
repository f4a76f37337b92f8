"""Counts what an import changed, and words the message that tells the player."""

from collections.abc import Iterable
from typing import NamedTuple

from game.app.records.records import Records
from game.app.storage.results import beats
from game.app.storage.slots import SaveSlot
from game.kit.ui.words import counted


class Counts(NamedTuple):
    """The number of runs and each mode's Best, to compare before and after an import."""

    runs: int
    bests: dict[SaveSlot, int | None]

    @classmethod
    def of(cls, records: Records) -> "Counts":
        waiting = (SaveSlot(run.slot.game, run.slot.mode) for run in records.waiting())
        slots = {*records.modes(), *waiting}
        runs = sum(records.journals.history(slot).totals().runs for slot in slots)
        return cls(runs, {slot: records.best(slot) for slot in slots})


class Summary:
    def __init__(self) -> None:
        self.runs = self.bests = self.waiting = self.ended = self.corrected = self.broken = 0
        self.puzzles = self.settings = self.replays = self.discarded = self.undecided = 0
        self.kept: tuple[str, ...] = ()  # what the player chose not to replace
        self.refusal = ""  # why something that the player chose was not written

    def compare(self, before: Counts, after: Counts) -> None:
        self.runs = max(0, after.runs - before.runs)
        self.bests = sum(
            beats(slot.mode, best, before.bests.get(slot)) for slot, best in after.bests.items()
        )

    def __str__(self) -> str:
        added = _phrases(
            (self.runs, "finished run", "{}"),
            (self.bests, "new best", "{}"),
            (self.waiting, "run", "{} in progress"),
            (self.puzzles, "puzzle", "results for {}"),
            (self.settings, "setting", "{}"),
        )
        sentences = [f"Added: {_listed(added)}."] if added else []
        if self.replays:
            sentences.append(f"Added {counted(self.replays, 'missing replay')}.")
        if not (sentences or self.discarded):
            sentences.append("There was nothing new.")
        if self.kept:
            sentences.append(f"You kept {_listed(self.kept)}.")
        sentences += _phrases(
            (self.discarded, "run", "{} that you did not keep went into your records."),
            (self.undecided, "question", "You skipped {}. Nothing changed there."),
            (self.ended, "run", "{} in progress here had already ended on another device."),
            (self.corrected, "result", "Corrected {} that did not match the replay."),
            (self.broken, "broken replay", "Left out {}."),
        )
        if self.refusal:
            sentences.append(f"Some of your choices could not be saved: {self.refusal}.")
        return " ".join(sentences)


def _phrases(*counts: tuple[int, str, str]) -> list[str]:
    """Put each count that is not 0, with its noun, into its text."""
    return [text.format(counted(count, noun)) for count, noun, text in counts if count]


def _listed(things: Iterable[str]) -> str:
    *most, last = things
    return f"{', '.join(most)} and {last}" if most else last
