"""The best result of each mode: a score, or for a race a time in ms."""

from game.app.catalogue import GAMES
from game.app.store import Store
from game.kit.fields import Fields, whole
from game.kit.game import Game
from game.kit.run import Mode, Run
from game.kit.words import clock

ITEM = "bests"


def key_of(game: Game, mode: Mode) -> str:
    return f"{game.name}/{mode.name}"


def result_of(run: Run) -> int | None:
    """What the run has achieved so far. A race has no result until it is finished."""
    if run.mode.race:
        return run.time if run.finished else None
    return run.score or None


def beats(mode: Mode, result: int | None, best: int | None) -> bool:
    return result is not None and (best is None or (result < best if mode.race else result > best))


def describe(mode: Mode, result: int | None) -> str:
    if mode.race:
        return "–" if result is None else clock(result, 3)
    return f"{result or 0:,}"


def read(saved: Fields) -> dict[str, int]:
    return {key: whole(value, "a best") for key, value in saved.child("bests").data.items()}


class Bests:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._bests: dict[str, int] = {}
        self.reload()

    def of(self, game: Game, mode: Mode) -> int | None:
        return self._bests.get(key_of(game, mode))

    def offer(self, game: Game, run: Run) -> None:
        self.merge({key_of(game, run.mode): result_of(run)})

    def merge(self, results: dict[str, int | None]) -> None:
        better = {
            key: result
            for key, result in results.items()
            if result is not None and self._improves(key, result)
        }
        if better:
            self._bests |= better
            self._store.write(ITEM, {"bests": self._bests})

    def reload(self) -> None:
        """Read storage, and put back any best of ours that another tab wrote over."""
        ours = self._bests
        self._bests = self._store.read(ITEM, "Your best scores", read) or {}
        if ITEM in self._store.items:
            self.merge({**ours})

    def _improves(self, key: str, result: int) -> bool:
        name, _, mode_name = key.partition("/")
        mode = GAMES[name].modes.get(mode_name) if name in GAMES else None
        return beats(mode, result, self._bests.get(key)) if mode else key not in self._bests
