"""Starting a run whose pieces are known from a replay, and which so sets no record."""

from game.app.catalogue import GAMES
from game.app.days import Clock
from game.app.navigation import Launch, Navigator
from game.app.question import Questions
from game.app.storage import saves
from game.app.storage.rival import Rival
from game.app.storage.slots import SaveSlot
from game.app.storage.store import Store
from game.kit.core.run import Run


class UnrankedRuns:
    def __init__(
        self, store: Store, clock: Clock, questions: Questions, navigator: Navigator
    ) -> None:
        self._store, self._clock = store, clock
        self._questions, self._navigator = questions, navigator

    def play(
        self, run: Run, *, rival: Rival | None = None, helped: bool = False, goal: int | None = None
    ) -> None:
        """Put it in its mode's unranked slot and go there, asking first if another run waits."""
        slot = SaveSlot(GAMES[run.start.game], run.mode, ranked=False)
        save = saves.Save(self._store, slot, run, rival=rival, helped=helped, goal=goal)

        def begin() -> None:
            save.discard()
            save.when = self._clock.moment
            save.write()
            self._navigator.navigate(slot.address, Launch())

        if saves.exists(self._store, slot):
            question = "This replaces the unranked run that you left waiting."
            self._questions.ask(question, "Replace it", begin)
        else:
            begin()
