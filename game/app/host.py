"""What every screen shares, and the shape of a screen."""

from collections.abc import Callable, Iterator, Mapping
from datetime import date
from typing import NamedTuple

from game.app import days
from game.app.jobs import Jobs
from game.app.notices import Notices
from game.app.question import Question
from game.app.storage import saves
from game.app.storage.bests import Bests
from game.app.storage.settings import Settings
from game.app.storage.store import Store
from game.kit.core.chance import Chance
from game.kit.core.validation import Json
from game.kit.game import SomeGame
from game.kit.ui.effects import Effects
from game.kit.ui.events import Event
from game.kit.ui.feedback import Feedback
from game.kit.ui.frame import Frame
from game.kit.ui.geometry import Viewport
from game.kit.ui.page import Seam
from game.kit.ui.preferences import Preferences

SEEDS = 2**40


class Cue(NamedTuple):
    """Where a viewer starts, and whether with the coach's review."""

    pieces: int
    review: bool


class Host:
    def __init__(self, items: Mapping[str, str], entropy: int) -> None:
        self.frame = Frame()
        self.effects = Effects()
        self.viewport = Viewport()
        self.notices = Notices()
        self.store = Store(items, self.notices.warn)
        self.bests = Bests(self.store)
        self.preferences = Preferences()
        self.settings = Settings(self.store, self.preferences)
        self.feedback = Feedback(self.effects, self.preferences)
        self.device = "keys"  # or mouse, touch or pad: whichever was used last
        self.pad_seen = False
        self.question: Question | None = None
        self.moment = 0  # local seconds from 1970
        self.site = ""  # the page's URL, for links
        self.jobs = Jobs()
        self.held_link = ""
        self.cue: Cue | None = None  # for the next viewer to open
        self.launching: str | None = None  # an address whose run starts as soon as it opens
        self.refusal: str | None = None
        self._chance = Chance(entropy)

    @property
    def today(self) -> date:
        return days.day_of(self.moment)

    def with_keys(self, game: SomeGame, text: str) -> str:
        """Text with each `{action}` named for the device in use. On touch, buttons have no key."""
        if "{" not in text:
            return text
        if self.device == "touch":
            return text.format_map({action.name: action.label.lower() for action in game.actions})
        return text.format_map(self.settings.bindings.names(game, self.device == "pad", most=1))

    def go(self, address: str) -> None:
        self.effects.go(address)

    def refuse(self, reason: str) -> None:
        """Give up on the screen, and show the start page with the reason."""
        self.refusal = reason

    def play_unranked(self, save: saves.Save) -> None:
        """Start a run at its mode's unranked slot, asking first if another waits there."""

        def begin() -> None:
            save.discard()
            save.when = self.moment
            save.write()
            self.launching = save.slot.address
            self.go(save.slot.address)

        if saves.exists(self.store, save.slot):
            self.ask("This replaces the unranked run that you left waiting.", "Replace it", begin)
        else:
            begin()

    def ask(self, text: str, agree: str, then: Callable[[], None]) -> None:
        self.question = Question(self.effects, text, agree, then)
        self.effects.push()

    def new_seed(self) -> int:
        return self._chance.below(SEEDS)


class Screen:
    """One thing the page can show. `name` decides which HTML is visible."""

    name = ""

    def __init__(self, host: Host) -> None:
        self.host = host

    @classmethod
    def seams(cls) -> Iterator[Seam]:
        """All that the screen shows and takes. Only the build asks."""
        raise NotImplementedError

    @property
    def takes_gamepad(self) -> bool:
        """Whether a gamepad's buttons are the screen's own, rather than for moving the focus."""
        return False

    @property
    def lasting_address(self) -> str | None:
        """An address that will always lead here, if the one in use might not."""
        return None

    def enter(self) -> None:
        """The screen comes on. This, not its constructor, is where it may touch storage or jobs."""

    def handle(self, event: Event) -> None:
        """React to one event."""

    def update(self, now: float) -> None:
        """Catch up with the time, once a frame, after the frame's events."""

    def draw(self, frame: Frame) -> None:
        """Describe everything that shows, and change nothing."""

    def play(self) -> None:
        """Start or resume the screen's run, if it has one."""

    def leave(self) -> None:
        """Another screen takes over."""

    def state(self) -> Json:
        """This screen's part of `window.blockyard.state()`."""
        return {}
