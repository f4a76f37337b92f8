"""A game's help. Its content is HTML; only the player's keys come from here."""

from collections.abc import Iterator

from game.app.catalogue import GAMES
from game.app.host import Host, Screen
from game.app.input.key_names import PAD, key_list
from game.kit.game import SomeGame
from game.kit.ui.frame import Frame
from game.kit.ui.page import Seam, Values


class HelpValues(Values):
    game: str
    keys: dict[str, str]  # by action


class Help(Screen):
    name = "help"

    def __init__(self, host: Host, game: SomeGame) -> None:
        super().__init__(host)
        self._game = game

    @classmethod
    def seams(cls) -> Iterator[Seam]:
        for name, game in GAMES.items():
            keys = {"keys": [action.name for action in game.actions]}
            yield Seam([cls.name], name, values=(HelpValues,), keys=keys)

    def draw(self, frame: Frame) -> None:
        bindings, keys = self.host.settings.bindings, {}
        for action, codes in bindings.keys(self._game).items():
            shown = [code for code in codes if self.host.pad_seen or not code.startswith(PAD)]
            keys[action] = key_list(shown, bindings.printed)
        frame.show(HelpValues(game=self._game.name, keys=keys))
