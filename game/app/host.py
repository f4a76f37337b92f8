"""What every screen shares, and the shape of a screen."""

from collections.abc import Callable, Mapping

from game.app.bests import Bests
from game.app.notices import Notices
from game.app.question import Question
from game.app.settings import Settings
from game.app.store import Store
from game.kit.chance import Chance
from game.kit.events import Event
from game.kit.feedback import Feedback
from game.kit.fields import Json
from game.kit.frame import Frame
from game.kit.geometry import Viewport
from game.kit.preferences import Preferences

SEEDS = 2**40


class Host:
    def __init__(self, items: Mapping[str, str], entropy: int) -> None:
        self.frame = Frame()
        self.viewport = Viewport()
        self.notices = Notices()
        self.store = Store(items, self.notices.warn)
        self.bests = Bests(self.store)
        self.preferences = Preferences()
        self.settings = Settings(self.store, self.preferences)
        self.feedback = Feedback(self.frame, self.preferences)
        self.device = "keys"  # or mouse, touch or pad: whichever was used last
        self.pad_seen = False
        self.question: Question | None = None
        self._chance = Chance(entropy)

    def ask(self, text: str, agree: str, then: Callable[[], None]) -> None:
        self.question = Question(self.frame, text, agree, then)

    def new_seed(self) -> int:
        return self._chance.below(SEEDS)


class Screen:
    """One thing the page can show. `name` decides which HTML is visible."""

    name = ""

    def __init__(self, host: Host) -> None:
        self.host = host

    @property
    def takes_gamepad(self) -> bool:
        """Whether a gamepad's buttons are the screen's own, rather than for moving the focus."""
        return False

    def handle(self, event: Event) -> None:
        """React to one event."""

    def draw(self, frame: Frame) -> None:
        """Describe everything that shows."""

    def leave(self) -> None:
        """Another screen takes over."""

    def state(self) -> Json:
        """This screen's part of `window.blockyard.state()`."""
        return {}
