"""Saying what an import brought in."""

from collections.abc import Iterable
from typing import NamedTuple

from game.app.records.records import Records
from game.app.storage.results import beats
from game.app.storage.slots import SaveSlot
from game.kit.ui.words import counted


class Figures(NamedTuple):
    runs: int
    bests: dict[SaveSlot, int | None]

    @classmethod
    def of(cls, records: Records) -> "Figures":
        slots = {
            *records.modes(),
            *(SaveSlot(it.slot.game, it.slot.mode) for it in records.waiting()),
        }
        runs = sum(records.journals.history(slot).totals().runs for slot in slots)
        return cls(runs, {slot: records.best(slot) for slot in slots})


class Summary:
    def __init__(self) -> None:
        self.runs = self.bests = self.waiting = self.ended = self.corrected = self.broken = 0
        self.puzzles = self.settings = self.replays = self.gave_way = self.undecided = 0
        self.kept: tuple[str, ...] = ()  # what the player chose not to replace
        self.refusal = ""  # why something that the player chose was not written

    def compare(self, before: Figures, after: Figures) -> None:
        self.runs = max(0, after.runs - before.runs)
        self.bests = sum(
            beats(slot.mode, best, before.bests.get(slot)) for slot, best in after.bests.items()
        )

    def __str__(self) -> str:
        arrived = [
            (self.runs, counted(self.runs, "finished run")),
            (self.bests, counted(self.bests, "new best")),
            (self.waiting, f"{counted(self.waiting, 'run')} under way"),
            (self.puzzles, f"progress with {counted(self.puzzles, 'puzzle')}"),
            (self.settings, counted(self.settings, "setting")),
        ]
        came = [words for count, words in arrived if count]
        sentences = [f"New here: {_listed(came)}."] if came else []
        if self.replays:
            sentences.append(f"It had {counted(self.replays, 'replay')} that this device lacked.")
        if not (sentences or self.gave_way):
            sentences.append("Nothing new came in.")
        if self.kept:
            sentences.append(f"You kept {_listed(self.kept)}.")
        counts = [
            (self.gave_way, "run", "that you did not keep went into your records"),
            (self.undecided, "question", "got no answer, and changed nothing"),
            (self.ended, "run", "that waited here had already ended elsewhere"),
            (self.corrected, "result", "had to be put right from the replay"),
            (self.broken, "record", "came with a broken replay, which was left out"),
        ]
        sentences += [f"{counted(count, noun)} {rest}." for count, noun, rest in counts if count]
        if self.refusal:
            sentences.append(f"Not all that you chose was taken: {self.refusal}.")
        return " ".join(sentences)


def _listed(things: Iterable[str]) -> str:
    *most, last = things
    return f"{', '.join(most)} and {last}" if most else last
