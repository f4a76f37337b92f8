"""This final card shows when a puzzle is solved."""

from game.app.navigation import Route
from game.app.play.cards.final import FinalCard
from game.app.play.session import Session
from game.app.positions.slot_storage import PositionStorage
from game.app.records.progress import Status
from game.app.replays.ended_run import EndedRun
from game.kit.ui.frame import Frame
from game.kit.ui.page import Values


class SolvedValues(Values):
    solved: str
    solved_note: str
    is_clean: bool
    next_label: str
    play_address: str | None


class SolvedCard(FinalCard):
    def __init__(
        self, session: Session, ended_run: EndedRun, storage: PositionStorage, is_clean: bool
    ) -> None:
        super().__init__(session, ended_run, new_best=False)
        progress, puzzle = storage.progress, storage.puzzle.id if storage.puzzle else ""
        game, self.headline = progress.game, progress.title(puzzle)
        pack = progress.pack_of(puzzle)
        ends_the_tutorial = storage.ends_the_tutorial
        if ends_the_tutorial:
            note = "That is the tutorial done. Play a real run, or go on to the puzzles."
        elif pack:
            note = f"{progress.count(pack.puzzle_ids)} of {pack.size} solved in this pack."
        elif progress.status(puzzle) is Status.CLEAN:
            note = "You have mastered this one, so it will not come back."
        else:
            note = "It comes back on another day, until you solve it first time."
        is_last = storage.next_address().startswith(Route.PUZZLES)
        self._values = SolvedValues(
            solved="Solved",
            solved_note=note,
            is_clean=is_clean,
            next_label="All puzzles" if is_last else "Next puzzle",
            play_address=f"#{game.name}/{game.main_modes[0].name}" if ends_the_tutorial else None,
        )

    def think(self) -> None:
        """Do nothing, as the coach has nothing to add to a solved puzzle."""

    def announce(self) -> None:
        how = " first time" if self._values["is_clean"] else ""
        self._session.announce("win", f"Solved{how}. {self._values['solved_note']}")

    def draw(self, frame: Frame) -> None:
        frame.show(self._values)
