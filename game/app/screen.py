"""Every screen is a `Screen`. Its constructor and `draw` change nothing."""

# ruff: noqa: B027 (the empty methods are hooks that a screen may leave out)

from abc import ABC, abstractmethod
from collections.abc import Iterator

from game.app.navigation import Intent
from game.kit.core.validation import Json
from game.kit.ui.events import Event, Key
from game.kit.ui.frame import Frame
from game.kit.ui.page import Seam


class Screen(ABC):
    """One thing the page can show. `name` decides which HTML is visible."""

    name = ""
    run_address: str | None = None  # the address of the save slot that it plays in, if any

    @classmethod
    @abstractmethod
    def seams(cls) -> Iterator[Seam]:
        """Declare the values that the screen shows and the actions it takes, for the build."""

    @property
    def takes_gamepad(self) -> bool:
        """Whether gamepad buttons go to the screen, instead of moving the focus."""
        return False

    def takes_key(self, key: Key) -> bool:
        """Whether this press goes to the screen, even if it could move the focus."""
        return self.takes_gamepad

    @property
    def is_on_the_clock(self) -> bool:
        """Whether a game is running in real time, so that even a short delay would hurt."""
        return False

    @property
    def permanent_address(self) -> str | None:
        """An address that always leads back here, if the current one might not."""
        return None

    @property
    def bookmark(self) -> Intent | None:
        """The intent that finds the player's place again, if they come back to this address."""
        return None

    def enter(self) -> None:
        """Prepare to be shown. Touch storage and start jobs here, not in the constructor."""

    def on_intent(self, intent: Intent) -> None:
        """Do what the player came here for."""

    def handle(self, event: Event) -> None:
        """React to one event."""

    def update(self, now: float) -> None:
        """Catch up with the time, once a frame, after the frame's events."""

    def draw(self, frame: Frame) -> None:
        """Describe everything that shows, and change nothing."""

    def leave(self) -> None:
        """Tidy up, because another screen is about to take over."""

    def state(self) -> Json:
        """Return this screen's part of `window.blockyard.state()`."""
        return {}
