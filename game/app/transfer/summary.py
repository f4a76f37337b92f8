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
        self.puzzles, self.settings = 0, False
        self.kept: tuple[str, ...] = ()  # what the player chose not to replace
        self.refusal = ""  # why something that the player chose was not written

    def compare(self, before: Figures, after: Figures) -> None:
        self.runs = max(0, after.runs - before.runs)
        self.bests = sum(
            beats(slot.mode, best, before.bests.get(slot)) for slot, best in after.bests.items()
        )

    def __str__(self) -> str:
        came = [
            counted(self.runs, "finished run") * bool(self.runs),
            counted(self.bests, "new best") * bool(self.bests),
            f"{counted(self.waiting, 'run')} under way" * bool(self.waiting),
            f"progress with {counted(self.puzzles, 'puzzle')}" * bool(self.puzzles),
            "settings" * self.settings,
        ]
        said = [
            f"New here: {_listed(came)}." if any(came) else "Nothing new came in.",
            f"You kept {_listed(self.kept)}." if self.kept else "",
            f"{counted(self.ended, 'run')} that waited here had already ended elsewhere."
            * bool(self.ended),
            f"{counted(self.corrected, 'result')} had to be put right from the replay."
            * bool(self.corrected),
            f"{counted(self.broken, 'record')} came with a broken replay, which was left out."
            * bool(self.broken),
            f"Not all that you chose was taken: {self.refusal}." * bool(self.refusal),
        ]
        return " ".join(filter(None, said))


def _listed(things: Iterable[str]) -> str:
    *most, last = filter(None, things)
    return f"{', '.join(most)} and {last}" if most else last
