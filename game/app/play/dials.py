"""Decides how a mode's dials, such as a custom bot's speed, stand for a slot's next run."""

from game.app.storage import settings
from game.app.storage.store import Store
from game.kit.core.start import Dial, Mode, Start


class Dials:
    """They stand as the settings remember them, until a run is in play.

    From then on they stand as in that run. So "New game" plays the same bot again, even if that
    bot came from a friend's link.
    """

    def __init__(self, mode: Mode, store: Store) -> None:
        self._mode, self._store = mode, store
        self._of_run: dict[str, float] = {}

    @property
    def values(self) -> dict[str, float]:
        if self._of_run or not self._mode.dials:
            return self._of_run
        stored = settings.load(self._store)
        return {dial.name: stored.value_of(dial) for dial in self._mode.dials}

    @property
    def follow_a_run(self) -> bool:
        return bool(self._of_run)

    def follow(self, start: Start[Mode]) -> None:
        self._of_run = start.dial_values

    def follow_settings(self) -> None:
        self._of_run = {}

    def turn(self, dial: Dial, value: float) -> None:
        """Set a dial for the runs after the one in play."""
        if self._of_run:
            self._of_run = self._of_run | {dial.name: value}
