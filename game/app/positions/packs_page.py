"""This page lists one game's puzzles, pack by pack."""

from collections.abc import Iterator
from datetime import date

from game.app import days
from game.app.days import Clock
from game.app.navigation import Route
from game.app.records import library
from game.app.records.progress import OWN_TITLE, Progress, Status
from game.app.records.records import Records
from game.app.screen import Screen
from game.kit.core.validation import Json
from game.kit.game import SomeGame
from game.kit.puzzles import Pack
from game.kit.ui.frame import Frame
from game.kit.ui.page import Seam, Values

_STATUS_WORDS = {
    Status.NEW: "not tried",
    Status.TRIED: "not solved yet",
    Status.SOLVED: "solved",
    Status.CLEAN: "solved first time",
}


class PuzzleTile(Values):
    number: str
    address: str
    label: str
    status: str
    is_next: str | None


class PackCard(Values):
    title: str
    idea: str
    count: str
    tiles: list[PuzzleTile]


class PacksValues(Values):
    puzzles_title: str
    puzzles_count: str
    next_title: str | None
    next_address: str | None
    editor_address: str
    packs: list[PackCard]


class PacksScreen(Screen):
    name = "puzzles"

    def __init__(self, game: SomeGame, records: Records, clock: Clock) -> None:
        self._game, self._records, self._clock = game, records, clock
        self._progress, self._next = Progress(game, {}, {}), ""
        self._values: PacksValues | None = None
        self._cached_for: object = None

    @classmethod
    def seams(cls) -> Iterator[Seam]:
        yield Seam([cls.name], values=(PacksValues,))

    def update(self, now: float) -> None:
        store, today = self._records.store, self._clock.today
        if self._cached_for != (store.revision, today):
            self._read(today)
            self._cached_for = store.revision, today

    def _read(self, today: date) -> None:
        game = self._game
        self._progress = progress = self._records.puzzles.of(game)
        self._next = self._records.next_puzzle(game, today) or ""
        packs, shipped = list(map(self._pack, game.packs)), progress.shipped
        if game.own_puzzles:
            packs.insert(0 if progress.own else len(packs), self._own_pack(today))
        solved, clean = progress.count(shipped), progress.count(shipped, Status.CLEAN)
        self._values = PacksValues(
            puzzles_title=f"{game.title} puzzles",
            puzzles_count=f"{solved} of {len(shipped)} solved, {clean} of them first time",
            next_title=progress.title(self._next) if self._next else None,
            next_address=f"#{library.address_of(self._next)}",
            editor_address=f"#{Route.EDITOR}/{game.name}",
            packs=packs,
        )

    def _pack(self, pack: Pack) -> PackCard:
        progress, ids = self._progress, pack.puzzle_ids
        tiles = []
        for number, puzzle in enumerate(ids, 1):
            label = f"{progress.title(puzzle)}, {_STATUS_WORDS[progress.status(puzzle)]}"
            tiles.append(self._tile(puzzle, str(number), label))
        count = f"{progress.count(ids)} of {pack.size}"
        return PackCard(title=pack.title, idea=pack.idea, count=count, tiles=tiles)

    def _own_pack(self, today: date) -> PackCard:
        """Return the card of puzzles made from lost runs. Mastered ones get no tile."""
        progress, tiles = self._progress, []
        for number, (puzzle, own) in enumerate(progress.own.items(), 1):
            if progress.status(puzzle) < Status.CLEAN:
                is_due, lost = progress.is_first_try(puzzle, today), days.day_of(own.added)
                when = "to retry today" if is_due else "back tomorrow"
                label = f"{OWN_TITLE} {number}, lost on {days.written(lost)}, {when}"
                tile = self._tile(puzzle, str(number), label)
                tiles.append(tile | {"status": "new"} if is_due else tile)
        due = sum(tile["status"] == "new" for tile in tiles)
        count = f"{due} to retry today" if due else "Nothing to retry today"
        if mastered := len(progress.own) - len(tiles):
            count += f", {mastered} mastered"
        return PackCard(
            title=OWN_TITLE,
            idea=f"{self._game.own_puzzles} It comes back each day until you solve it first time.",
            count=count,
            tiles=tiles,
        )

    def _tile(self, puzzle: str, number: str, label: str) -> PuzzleTile:
        return PuzzleTile(
            number=number,
            address=f"#{library.address_of(puzzle)}",
            label=label,
            status=self._progress.status(puzzle).name.lower(),
            is_next="step" if puzzle == self._next else None,
        )

    def draw(self, frame: Frame) -> None:
        if self._values:
            frame.show(self._values)
        frame.wake_at(self._clock.midnight)

    def state(self) -> Json:
        progress = self._progress
        puzzles = [*progress.shipped, *progress.own]
        return {"puzzles": {puzzle: progress.status(puzzle).name.lower() for puzzle in puzzles}}
