"""First-time hints: each is shown for a few pieces, and never again."""

from game.app.input.device import Device
from game.app.play.session import Session
from game.app.storage.settings import Settings
from game.kit.game import SomeGame

PIECES = 3
_PIECES_FOR_PACE = 8  # it is longer, and is read during a race


class Lessons:
    def __init__(self, game: SomeGame, settings: Settings, device: Device) -> None:
        self._game, self._settings, self._device = game, settings, device
        self._began: dict[str, int] = {}  # by lesson, the pieces played when it began

    def current(self, session: Session) -> str | None:
        """The controls of the input in use, and then the readout of a race."""
        run, pace, device = session.run, session.pace, self._device.in_use
        switch = self._game.quick_controls
        style = "/quick" if switch and session.preferences[switch] else ""
        if (step := self._step(f"{self._game.name}/{device}{style}", run.pieces)) is not None:
            return session.view.lesson(device, step)
        lesson = "pace/time" if run.mode.race else "pace/score"
        if pace and lesson not in self._settings.taught and pace.readout(run):
            is_due = self._step(lesson, run.pieces, _PIECES_FOR_PACE) is not None
            return pace.explanation(run.mode.race) if is_due else None
        return None

    def _step(self, lesson: str, pieces: int, steps: int = PIECES) -> int | None:
        """How far the lesson is. None once it has been taught."""
        if lesson in self._settings.taught:
            return None
        step = pieces - self._began.setdefault(lesson, pieces)
        if 0 <= step < steps:
            return step
        self._settings.taught.add(lesson)
        self._settings.keep()
        return None
