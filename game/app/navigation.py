"""Going to an address, with what the screen there should do.

A change of address goes through the browser and comes back as an event, so the intent waits here
until the page has arrived.
"""

from typing import NamedTuple

from game.kit.ui.effects import Effects
from game.kit.ui.events import Address

# A replay too long for an address is watched at this one, and its link travels as the intent.
LONG_REPLAY = "replay"


class Launch:
    """Start or resume the run at once."""


class Reopen:
    """Show the address afresh, though the page may be at it already."""


class Watch(NamedTuple):
    link: str
    review_from: int | None = None  # open the coach's review at this piece
    caption: str = ""
    is_open: bool = True  # the player asked for these very moves, so a Daily's are not hidden


class Refusal(NamedTuple):
    """The address cannot be shown after all: show the start page, with the reason."""

    reason: str


Intent = Launch | Reopen | Watch | Refusal


class Navigator:
    def __init__(self, effects: Effects) -> None:
        self._effects = effects
        self._intended: tuple[str, Intent] | None = None
        self.site = ""  # the page's URL, up to its `#`
        self.address = ""
        self.returning = False  # it came to that address by Back, Forward or a reload

    def arrive(self, event: Address) -> None:
        self.site, self.address, self.returning = event.site, event.fragment, event.returning

    def navigate(self, address: str, intent: Intent) -> None:
        self._intended = address, intent
        self._effects.go(address)

    def follow_link(self, address: str, intent: Intent) -> None:
        """For a clicked link. The browser changes the address itself, so open it now."""
        self.address, self.returning, self._intended = address, False, (address, intent)

    def switch(self, address: str, intent: Intent | None = None) -> None:
        """Go there now, in place of this address, which Back will skip."""
        self.follow_link(address, intent or Reopen())
        self._effects.replace(address)

    def rename(self, address: str) -> None:
        """The screen that shows has another address from now on."""
        self.address = address
        self._effects.replace(address)

    def refuse(self, reason: str) -> None:
        self._intended = self.address, Refusal(reason)

    def back(self) -> None:
        self._effects.back()

    def take_intent(self) -> Intent | None:
        """What is intended for the address that the page is now at, once."""
        if not self._intended or self._intended[0] != self.address:
            return None
        (_, intent), self._intended = self._intended, None
        return intent
