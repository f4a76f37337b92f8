"""The best result of each mode, and of each day of a daily: a score, or for a race a time in ms."""

from game.app.catalogue import mode_at
from game.app.storage.slots import SaveSlot
from game.app.storage.store import Store
from game.kit.core.run import Run
from game.kit.core.start import Mode
from game.kit.core.validation import Fields, InputError, whole
from game.kit.ui.words import clock

ITEM = "bests"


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

    def of(self, slot: SaveSlot) -> int | None:
        return self._bests.get(slot.mode_address)

    def days(self, daily: SaveSlot) -> dict[str, int]:
        """The best of each day played, by date."""
        prefix = daily.mode_address + "/"
        return {k.removeprefix(prefix): v for k, v in self._bests.items() if k.startswith(prefix)}

    def offer(self, slot: SaveSlot, result: int | None) -> None:
        self.merge({slot.mode_address: result})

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
        try:
            _, mode = mode_at("/".join(key.split("/")[:2]))
        except InputError:  # a later version's mode: keep it, though it cannot be compared
            return key not in self._bests
        return beats(mode, result, self._bests.get(key))
