"""In the save slot of a position or a puzzle, each new run starts as the last one did."""

from collections.abc import Callable
from contextlib import suppress

from game.app import days
from game.app.days import Clock
from game.app.navigation import Route
from game.app.play.slot_storage import SlotStorage
from game.app.records import library
from game.app.records.progress import Progress, Status, record_key_of
from game.app.records.record import Fate, day_in_key
from game.app.records.records import Records
from game.app.records.runs import Runs
from game.app.storage.saves import Save
from game.app.storage.slots import SaveSlot
from game.kit.core.start import PUZZLE
from game.kit.core.validation import InputError
from game.kit.puzzles import Puzzle


class PositionStorage(SlotStorage):
    def __init__(
        self,
        slot: SaveSlot,
        wanted: Puzzle | None,
        records: Records,
        runs: Runs,
        clock: Clock,
        new_seed: Callable[[], int],
    ) -> None:
        super().__init__(slot, records=records, runs=runs, clock=clock, new_seed=new_seed)
        self.puzzle = self._wanted = wanted
        self._start = slot.start(0)._replace(position=wanted.position) if wanted else slot.start(0)
        self._day = clock.today  # the day on which the try began, and for which it counts

    def open(self) -> Save:
        """Open the slot, first throwing away a save that is stale or of another puzzle."""
        wanted, self._wanted = self._wanted, None
        if self.slot.mode.name == PUZZLE and (waiting := self._runs.resume(self.slot)):
            puzzle = self._puzzle_of(waiting)
            if not wanted:
                self._start, self.puzzle = waiting.run.start, puzzle
            if (wanted and puzzle != wanted) or self._is_stale(waiting):
                self._runs.end(waiting, Fate.THROWN)
        if wanted:
            self._runs.forget_unplayed_puzzles(self.slot)
        save = super().open()
        self._start, self.puzzle = save.run.start, self._puzzle_of(save)
        self._day = days.day_of(save.facts.begun)
        return save

    def _is_stale(self, save: Save) -> bool:
        """Whether it is an earlier day's try at an own puzzle, as those restart each day."""
        is_own = save.facts.puzzle in self.progress.own
        return is_own and days.day_of(save.facts.begun) != self._clock.today

    def _deal(self) -> Save:
        save = self._runs.new(self.slot, self.slot.game.new_run(self._start))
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
        return self._records.puzzles.of(self.slot.game)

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
            self._records.puzzles.note(self.slot.game, self.puzzle.id, status, self._day)

    def take_help(self, save: Save) -> None:
        super().take_help(save)
        self.mark_puzzle(Status.TRIED)

    def _daily_of(self, save: Save) -> SaveSlot:
        """Return the slot of the Daily that one of the player's own puzzles came from, if any."""
        game, day = self.slot.game, day_in_key(record_key_of(save.facts.puzzle))
        return SaveSlot(game, game.daily, day) if game.daily else self.slot

    def next_address(self) -> str:
        """Return the next puzzle's address, or that of the list if none is left."""
        following = self.progress.next_puzzle(
            self._clock.today, self.puzzle.id if self.puzzle else ""
        )
        return (
            library.address_of(following) if following else f"{Route.PUZZLES}/{self.slot.game.name}"
        )
