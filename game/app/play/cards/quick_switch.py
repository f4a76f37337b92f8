"""Switches between a game's Standard and Quick controls, and offers Quick once to touch players."""

from game.app.input.device import Device
from game.app.play.cards.lessons import LESSON_PIECES
from game.app.storage.settings import Settings
from game.kit.game import SomeGame
from game.kit.ui.geometry import Box
from game.kit.ui.page import Values

STANDARD, QUICK = "standard", "quick"  # the public values of the `controls` button
_STANDARD_NOTE = "Pick a piece, line it up, then place it."
_QUICK_NOTE = "Tap a piece to rotate it. Drag it to place it."


class SwitchValues(Values):
    controls_note: str
    standard_is_on: str
    quick_is_on: str


class OfferValues(Values):
    quick_offer_box: Box


class QuickSwitch:
    def __init__(self, game: SomeGame, settings: Settings, device: Device) -> None:
        self._setting, self._settings, self._device = game.quick_controls, settings, device
        self._offer = f"{game.name}/quick offer"
        self._offered_at: int | None = None  # the pieces played when the offer appeared

    @property
    def is_offering(self) -> bool:
        return self._offered_at is not None

    def choose(self, style: str) -> None:
        if self._setting and style in (STANDARD, QUICK):
            self._settings.change(self._setting.name, style == QUICK)

    def values(self) -> SwitchValues | None:
        if not self._setting:
            return None
        is_quick = self._settings.preferences[self._setting]
        return SwitchValues(
            controls_note=_QUICK_NOTE if is_quick else _STANDARD_NOTE,
            standard_is_on="false" if is_quick else "true",
            quick_is_on="true" if is_quick else "false",
        )

    def update(self, pieces: int, is_teaching: bool) -> None:
        """Show the offer for three pieces after the first lesson, unless a style was chosen."""
        settings, may_offer = self._settings, pieces >= LESSON_PIECES and not is_teaching
        if not self._setting or self._setting.name in settings.preferences.values:
            self._offered_at = None
        elif self._offered_at is not None:
            if not 0 <= pieces - self._offered_at < LESSON_PIECES:
                self._offered_at = None
        elif may_offer and self._device.in_use == "touch" and self._offer not in settings.taught:
            self._offered_at = pieces
            settings.taught.add(self._offer)
            settings.keep()
