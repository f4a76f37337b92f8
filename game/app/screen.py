"""The shape of a screen."""

from collections.abc import Iterator

from game.app.navigation import Intent
from game.kit.core.validation import Json
from game.kit.ui.events import Event
from game.kit.ui.frame import Frame
from game.kit.ui.page import Seam


class Screen:
    """One thing the page can show. `name` decides which HTML is visible."""

    name = ""

    @classmethod
    def seams(cls) -> Iterator[Seam]:
        """All that the screen shows and takes. Only the build asks."""
        raise NotImplementedError

    @property
    def takes_gamepad(self) -> bool:
        """Whether a gamepad's buttons are the screen's own, rather than for moving the focus."""
        return False

    @property
    def run_address(self) -> str | None:
        """Of the save slot that the screen plays in."""
        return None

    @property
    def is_on_the_clock(self) -> bool:
        """Whether even a short delay could cost the player."""
        return False

    @property
    def lasting_address(self) -> str | None:
        """An address that will always lead here, if the one in use might not."""
        return None

    def enter(self) -> None:
        """The screen comes on. This, not its constructor, is where it may touch storage or jobs."""

    def on_intent(self, intent: Intent) -> None:
        """Do what the player came here for."""

    def handle(self, event: Event) -> None:
        """React to one event."""

    def update(self, now: float) -> None:
        """Catch up with the time, once a frame, after the frame's events."""

    def draw(self, frame: Frame) -> None:
        """Describe everything that shows, and change nothing."""

    def leave(self) -> None:
        """Another screen takes over."""

    def state(self) -> Json:
        """This screen's part of `window.blockyard.state()`."""
        return {}
