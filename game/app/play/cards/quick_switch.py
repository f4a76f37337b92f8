"""Switches between a game's Standard and Quick controls, and offers the choice to a new player."""

from game.app.input.device import Device
from game.app.storage.settings import Settings
from game.kit.core.run import Run
from game.kit.core.start import NO_POSITION
from game.kit.game import SomeGame
from game.kit.ui.geometry import Box
from game.kit.ui.page import Values

STANDARD, QUICK = "standard", "quick"  # the public values of the `controls` button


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
        self.is_offering = False

    def choose(self, style: str) -> None:
        if self._setting and style in (STANDARD, QUICK):
            self._settings.change(self._setting.name, style == QUICK)

    def values(self, note: str) -> SwitchValues | None:
        if not self._setting:
            return None
        is_quick = self._settings.preferences[self._setting]
        return SwitchValues(
            controls_note=note,
            standard_is_on="false" if is_quick else "true",
            quick_is_on="true" if is_quick else "false",
        )

    def update(self, run: Run, is_playing: bool) -> None:
        """Make the offer on the empty board of a first run, until a piece is taken.

        Someone who plays by keys or a gamepad has little to gain, and is not asked.
        """
        settings, setting = self._settings, self._setting
        is_open = (
            setting is not None
            and self._offer not in settings.taught
            and setting.name not in settings.preferences.values
            and is_playing
            and self._device.in_use in ("touch", "mouse")
        )
        if is_open and self.is_offering and run.begun:
            settings.taught.add(self._offer)
            settings.keep()
        self.is_offering = is_open and not run.begun and run.start.position == NO_POSITION
