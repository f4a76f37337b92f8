"""Protects the records from the browser, which may erase a site's storage to free space.

Once there are records, the browser is asked to keep them. If it will not promise to, the start page
offers to install the game or to save a backup. A device gets that offer only once.
"""

from game.app.records.journals import Journals
from game.kit.ui.effects import Effects
from game.kit.ui.events import Protection


class Safekeeping:
    def __init__(self, journals: Journals, effects: Effects) -> None:
        self._journals, self._effects = journals, effects
        self._has_asked = False
        self._refusal: Protection | None = None

    def update(self, is_on_the_clock: bool) -> None:
        """Ask the browser once, while no timer runs, because Firefox asks the player in turn."""
        if self._journals.was_written and not self._has_asked and not is_on_the_clock:
            self._has_asked = True
            if not self._journals.device.stored.offered:
                self._effects.protect_storage()

    def hear(self, answer: Protection) -> None:
        self._refusal = None if answer.granted else answer

    def take_refusal(self) -> Protection | None:
        """Return the browser's refusal if the offer is still to be made, and note it as made."""
        refusal, self._refusal = self._refusal, None
        if refusal:
            self._journals.device.note_backup_offer()
        return refusal
