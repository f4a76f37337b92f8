"""First-time hints: shown for the first pieces played with each device, and never again."""

from game.app.input.device import Device
from game.app.storage.settings import Settings
from game.kit.core.run import Run
from game.kit.game import SomeGame
from game.kit.view import View

PIECES = 3


class Lessons:
    def __init__(self, game: SomeGame, settings: Settings, device: Device) -> None:
        self._game, self._settings, self._device = game, settings, device
        self._began: dict[str, int] = {}  # by lesson, the pieces played when it began

    def current(self, run: Run, view: View[Run]) -> str | None:
        lesson = f"{self._game.name}/{self._device.in_use}"
        if lesson in self._settings.taught:
            return None
        step = run.pieces - self._began.setdefault(lesson, run.pieces)
        if not 0 <= step < PIECES:
            self._settings.taught.add(lesson)
            self._settings.keep()
            return None
        return view.lesson(self._device.in_use, step)
