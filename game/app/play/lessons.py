"""First-time hints: shown for the first pieces played with each device, and never again."""

from game.app.host import Host
from game.kit.core.run import Run
from game.kit.game import SomeGame
from game.kit.view import View

PIECES = 3


class Lessons:
    def __init__(self, host: Host, game: SomeGame) -> None:
        self._host = host
        self._game = game
        self._began: dict[str, int] = {}  # by lesson, the pieces played when it began

    def current(self, run: Run, view: View[Run]) -> str | None:
        host = self._host
        lesson = f"{self._game.name}/{host.device}"
        if lesson in host.settings.taught:
            return None
        step = run.pieces - self._began.setdefault(lesson, run.pieces)
        if not 0 <= step < PIECES:
            host.settings.taught.add(lesson)
            host.settings.keep()
            return None
        return view.lesson(host.device, step)
