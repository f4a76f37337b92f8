"""The device is what the player plays on: the screen, and the kind of input used last."""

from game.app.input.bindings import Bindings
from game.app.input.key_names import PAD
from game.kit.controls import InputKind
from game.kit.game import SomeGame
from game.kit.ui.events import Button, Event, Key, Pointer, Resize, Unplugged
from game.kit.ui.geometry import Box, Viewport


class Device:
    def __init__(self, bindings: Bindings) -> None:
        self._bindings = bindings
        self.has_key_been_pressed = False  # until then, "keys" below is only a guess
        self._pad_seen = False
        self.pads: set[int] = set()  # those that have been pressed, and are still connected
        self._last_pad = 0
        self.viewport = Viewport()
        self.in_use: InputKind = "keys"

    def observe(self, event: Event) -> None:
        if isinstance(event, Key) and event.down:
            self.in_use = "pad" if event.code.startswith(PAD) else "keys"
            if self.in_use == "pad":
                self._pad_seen, self._last_pad = True, event.pad
                self.pads.add(event.pad)
            self.has_key_been_pressed |= self.in_use == "keys"
        elif isinstance(event, Unplugged):
            self.pads.discard(event.pad)
        elif isinstance(event, Pointer) and event.phase == "down":
            self.in_use = "mouse" if event.mouse else "touch"
        elif isinstance(event, Button) and event.device:
            self.in_use = event.device
        elif isinstance(event, Resize):
            if event.touch and not self.viewport.touch:
                self.in_use = "touch"
            self.viewport = Viewport(Box(*event.area), event.ratio, event.rem, event.touch)

    def is_playing_with(self, pad: int) -> bool:
        return self.in_use == "pad" and pad == self._last_pad

    def available(self, codes: list[str]) -> list[str]:
        """Return the keys worth listing. Gamepad buttons are left out until one is pressed."""
        return [code for code in codes if self._pad_seen or not code.startswith(PAD)]

    def fill_in_keys(self, game: SomeGame, text: str) -> str:
        """Replace each `{action}` in the text with its key, or on touch with its label."""
        if "{" not in text:
            return text
        if self.in_use == "touch":
            return text.format_map({action.name: action.label for action in game.actions})
        return text.format_map(self._bindings.first_keys(game, pad=self.in_use == "pad"))
