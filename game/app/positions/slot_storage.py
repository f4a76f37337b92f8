"""In the save slot of a position or a puzzle, each new run starts as the last one did."""

from contextlib import suppress
from dataclasses import dataclass

from game.app import days
from game.app.navigation import Route
from game.app.play.slot_storage import SlotStorage
from game.app.records import library
from game.app.records.progress import Progress, Status, record_key_of
from game.app.records.record import Fate, day_in_key
from game.app.storage.saves import Save
from game.app.storage.slots import SaveSlot
from game.kit.core.start import NO_POSITION, PUZZLE
from game.kit.core.validation import InputError
from game.kit.puzzles import Puzzle


@dataclass(eq=False, repr=False)
class PositionStorage(SlotStorage):
    """If no `puzzle` is given, it opens whichever position or puzzle waits in the slot."""

    puzzle: Puzzle | None

    def __post_init__(self) -> None:
        super().__post_init__()
        self._wanted = self.puzzle  # only the first `open` insists on this one
        position = self.puzzle.position if self.puzzle else NO_POSITION
        self._start = self.slot.start(0)._replace(position=position)
        self._day = self.clock.today  # the day on which the try began, and for which it counts

    def open(self) -> Save:
        """Open the slot, first throwing away a save that is stale or of another puzzle."""
        wanted, self._wanted = self._wanted, None
        if self.slot.mode.name == PUZZLE and (waiting := self.runs.resume(self.slot)):
            puzzle = self._puzzle_of(waiting)
            if not wanted:
                self._start, self.puzzle = waiting.run.start, puzzle
            if (wanted and puzzle != wanted) or self._is_stale(waiting):
                self.runs.end(waiting, Fate.THROWN)
        if wanted:
            self.runs.forget_unplayed_puzzles(self.slot)
        save = super().open()
        self._start, self.puzzle = save.run.start, self._puzzle_of(save)
        self._day = days.day_of(save.facts.begun)
        return save

    def _is_stale(self, save: Save) -> bool:
        """Whether it is an earlier day's try at an own puzzle, as those restart each day."""
        is_own = save.facts.puzzle in self.progress.own
        return is_own and days.day_of(save.facts.begun) != self.clock.today

    def _deal(self) -> Save:
        save = self.runs.new(self.slot, self.slot.game.new_run(self._start))
        save.facts.puzzle = self.puzzle.id if self.puzzle else ""
        return save

    def _puzzle_of(self, save: Save) -> Puzzle | None:
        """Return the save's puzzle, or None if this release has no such puzzle or changed it."""
        with suppress(InputError):
            puzzle = library.find(self.progress, save.facts.puzzle)
            return puzzle if puzzle.position == save.run.start.position else None
        return None

    @property
    def progress(self) -> Progress:
        return self.records.puzzles.of(self.slot.game)

    @property
    def is_first_try(self) -> bool:
        return bool(self.puzzle and self.progress.is_first_try(self.puzzle.id, self._day))

    @property
    def ends_the_tutorial(self) -> bool:
        """Whether this puzzle is in the tutorial, and the whole tutorial is now solved."""
        progress, tutorial = self.progress, self.slot.game.packs[0].puzzle_ids
        is_a_lesson = self.puzzle and self.puzzle.id in tutorial
        return bool(is_a_lesson) and progress.count(tutorial) == len(tutorial)

    def mark_puzzle(self, status: Status) -> None:
        if self.puzzle:
            self.records.puzzles.note(self.slot.game, self.puzzle.id, status, self._day)

    def take_help(self, save: Save) -> None:
        super().take_help(save)
        self.mark_puzzle(Status.TRIED)

    def _daily_of(self, save: Save) -> SaveSlot:
        """Return the slot of the Daily that one of the player's own puzzles came from, if any."""
        game, day = self.slot.game, day_in_key(record_key_of(save.facts.puzzle))
        return SaveSlot(game, game.daily, day) if game.daily else self.slot

    def next_address(self) -> str:
        """Return the next puzzle's address, or that of the list if none is left."""
        current = self.puzzle.id if self.puzzle else ""
        if following := self.progress.next_puzzle(self.clock.today, current):
            return library.address_of(following)
        return f"{Route.PUZZLES}/{self.slot.game.name}"
