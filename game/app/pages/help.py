"""A game's help page is written in HTML. This module fills in only the player's keys."""

from collections.abc import Iterator

from game.app.catalogue import GAMES
from game.app.input.bindings import Bindings
from game.app.input.device import Device
from game.app.input.key_names import key_list
from game.app.screen import Screen
from game.kit.game import SomeGame
from game.kit.ui.frame import Frame
from game.kit.ui.page import Seam, Values


class HelpValues(Values):
    game: str
    keys: dict[str, str]  # by action


class Help(Screen):
    name = "help"

    def __init__(self, game: SomeGame, bindings: Bindings, device: Device) -> None:
        self._game, self._bindings, self._device = game, bindings, device

    @classmethod
    def seams(cls) -> Iterator[Seam]:
        for name, game in GAMES.items():
            keys = {"keys": [action.name for action in game.actions]}
            yield Seam([cls.name], name, values=(HelpValues,), keys=keys)

    def draw(self, frame: Frame) -> None:
        keys = {
            action: key_list(self._device.available(codes), self._bindings.printed)
            for action, codes in self._bindings.keys(self._game).items()
        }
        frame.show(HelpValues(game=self._game.name, keys=keys))
