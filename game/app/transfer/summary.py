"""Counts what an import changed, and words the message that tells the player."""

from collections.abc import Iterator
from typing import NamedTuple

from game.app.records.records import Records
from game.app.storage.results import beats
from game.app.storage.slots import SaveSlot
from game.kit.core.messages import Text, gettext, ngettext, sentences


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
        self.presets = self.tries = 0  # the tries are at openers
        self.kept = 0  # waiting runs that the player chose not to replace
        self.refusal: Text = ""  # why something that the player chose was not written

    def compare(self, before: Counts, after: Counts) -> None:
        self.runs = max(0, after.runs - before.runs)
        self.bests = sum(
            beats(slot.mode, best, before.bests.get(slot)) for slot, best in after.bests.items()
        )

    def under(self, heading: str) -> str:
        """Return the heading, and then a line for each thing that changed."""
        gains = list(self._gains())
        if not (gains or self.discarded):
            gains = [gettext("There was nothing new.")]
        return "\n".join([heading, *gains, *self.remarks()])

    def _gains(self) -> Iterator[str]:
        if count := self.runs:
            yield ngettext(
                "{count} game was added to your records.",
                "{count} games were added to your records.",
                count,
            )
        if count := self.bests:
            yield ngettext(
                "You have {count} new best result.", "You have {count} new best results.", count
            )
        if count := self.waiting:
            yield ngettext(
                "You can continue {count} unfinished game.",
                "You can continue {count} unfinished games.",
                count,
            )
        if count := self.puzzles:
            yield ngettext(
                "Your progress in {count} puzzle was added.",
                "Your progress in {count} puzzles was added.",
                count,
            )
        if count := self.presets:
            yield ngettext(
                "{count} set of custom rules was added or updated.",
                "{count} sets of custom rules were added or updated.",
                count,
            )
        if count := self.tries:
            yield ngettext(
                "{count} try at an opener was added.", "{count} tries at openers were added.", count
            )
        if count := self.settings:
            yield ngettext("{count} setting was changed.", "{count} settings were changed.", count)
        if count := self.replays:
            yield ngettext(
                "{count} missing replay was added.", "{count} missing replays were added.", count
            )

    def remarks(self) -> Iterator[str]:
        if count := self.kept:
            yield ngettext(
                "You kept {count} game from this device.",
                "You kept {count} games from this device.",
                count,
            )
        if count := self.discarded:
            yield ngettext(
                "{count} game that you did not keep is now in your records.",
                "{count} games that you did not keep are now in your records.",
                count,
            )
        if count := self.undecided:
            yield ngettext(
                "You skipped {count} question, so that part was not changed.",
                "You skipped {count} questions, so those parts were not changed.",
                count,
            )
        if count := self.ended:
            yield ngettext(
                "{count} unfinished game here had already ended on another device.",
                "{count} unfinished games here had already ended on another device.",
                count,
            )
        if count := self.corrected:
            yield ngettext(
                "{count} result was corrected to match its replay.",
                "{count} results were corrected to match their replays.",
                count,
            )
        if count := self.broken:
            yield ngettext(
                "{count} damaged replay was left out.",
                "{count} damaged replays were left out.",
                count,
            )
        if self.refusal:
            yield sentences(gettext("Some of your choices could not be saved."), self.refusal)
