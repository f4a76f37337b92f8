"""Input from before Python ran. The page could not answer it, so most of it was made blind."""

from collections.abc import Callable

from game.kit.ui.events import Button, Event, Key, Opening, Pointer


class EarlyInput:
    """A press counts only while the game is still as the first picture showed it."""

    def __init__(self, run_address: Callable[[], str | None], state: Callable[[], str]) -> None:
        self._run_address, self._state = run_address, state
        self._is_early = False
        self._has_picture = False
        self._pictured: str | None = None  # the state

    def sift(self, event: Event, now: float) -> Event | None:
        if isinstance(event, Opening):
            self._is_early, self._has_picture = True, bool(event.run)
            self._pictured = self._state() if event.run == self._run_address() else None
            return None
        if not self._is_early:
            return event
        if self._needs_the_picture(event) and self._state() != self._pictured:
            return None
        # The screen's clocks begin now. By its own stamp, a tap would count as held since then.
        return event._replace(time=now)

    def end(self) -> None:
        self._is_early = False

    def _needs_the_picture(self, event: Event) -> bool:
        match event:
            case Key(down=True) | Pointer(phase="down" | "wheel"):
                return True
            case Button(phase="tap" | "down"):
                return self._has_picture  # the start page's buttons work without one
        return False
