"""What Python can ask the browser to do. The bridge's types are made from this list."""

from collections.abc import Callable
from functools import wraps
from typing import Concatenate, Literal, ParamSpec

P = ParamSpec("P")
Wave = Literal["sine", "triangle"]
# Its wave, first and last hertz, seconds until it starts and that it lasts, and gain.
Tone = tuple[Wave, float, float, float, float, float]


def _effect(
    declared: Callable[Concatenate["Effects", P], None],
) -> Callable[Concatenate["Effects", P], None]:
    """Calling the method queues its name and arguments, unless the very same is queued."""

    @wraps(declared)
    def ask(effects: "Effects", /, *arguments: P.args, **_: P.kwargs) -> None:
        if (effect := (declared.__name__, *arguments)) not in effects.queued:
            effects.queued.append(effect)

    return ask


class Effects:
    def __init__(self) -> None:
        self.queued: list[tuple[object, ...]] = []
        self._said: list[str] = []

    def say(self, text: str) -> None:
        """All that is said in a frame is announced as one, so that nothing is cut off."""
        self._said.append(text)

    def take(self) -> list[tuple[object, ...]]:
        if self._said:
            self.announce(" ".join(self._said))
        queued, self.queued, self._said = self.queued, [], []
        return queued

    @_effect
    def go(self, address: str, /) -> None: ...

    @_effect
    def replace(self, address: str, /) -> None:
        """Give this history entry another address. No event follows."""

    @_effect
    def push(self, /) -> None:
        """Add a history entry at the same address."""

    @_effect
    def back(self, /) -> None: ...

    @_effect
    def focus(self, step: int, /) -> None:
        """Move the focus to the next control, or the one before."""

    @_effect
    def nudge(self, step: int, /) -> None:
        """Move the slider or list that has the focus, or else the focus."""

    @_effect
    def activate(self, /) -> None:
        """Click what has the focus."""

    @_effect
    def sound(self, tones: list[Tone], /) -> None: ...

    @_effect
    def vibrate(self, ms: int, /) -> None: ...

    @_effect
    def keep_awake(self, wanted: bool, /) -> None:
        """Stop the screen from sleeping, or let it again. Hiding the page lets it too."""

    @_effect
    def announce(self, text: str, /) -> None: ...

    @_effect
    def mention(self, text: str, /) -> None:
        """As `announce`, but it waits for what is being said."""

    @_effect
    def copy(self, text: str, /) -> None: ...

    @_effect
    def share(self, text: str, url: str, /) -> None: ...

    @_effect
    def download(self, name: str, text: str, /) -> None: ...

    @_effect
    def fill(self, element_id: str, path: str, otherwise: str, /) -> None:
        """Show the text of one of the site's files, or `otherwise` if it cannot be fetched."""

    @_effect
    def protect_storage(self, /) -> None:
        """Ask the browser never to erase the site's storage. A `Protection` event answers."""

    @_effect
    def install(self, /) -> None:
        """Open the browser's own offer to install the site as an app."""

    @_effect
    def store(
        self, batches: list[dict[str, str | None]], receipt: bool, expendable: list[str], /
    ) -> None:
        """Write each batch whole and in order, or not at all. None removes an item.

        A batch that finds no room deletes `expendable` items in order until it fits, but stops at
        one of its own. If it still does not fit, they are put back. A `Stored` event answers if
        anything was refused or deleted, and with `receipt` in any case.
        """
