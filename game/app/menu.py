"""The start page and the help. Their content is HTML; only the figures come from here."""

from game.app import bests, saves
from game.app.catalogue import GAMES
from game.app.host import Host, Screen
from game.app.key_names import PAD, key_list
from game.app.routes import table_at
from game.kit.frame import Frame
from game.kit.game import Game


class Menu(Screen):
    name = "menu"

    def draw(self, frame: Frame) -> None:
        for name in GAMES:
            table = game, mode = table_at(name)
            frame.page[f"{name}_launch"] = (
                "Continue" if saves.exists(self.host.store, table) else "Play"
            )
            best = self.host.bests.of(game, mode)
            frame.page[f"{name}_best"] = f"Best {bests.describe(mode, best)}" if best else ""


class Help(Screen):
    name = "help"

    def __init__(self, host: Host, game: Game) -> None:
        super().__init__(host)
        self._game = game

    def draw(self, frame: Frame) -> None:
        frame.page["game"] = self._game.name
        bindings = self.host.settings.bindings
        for action, codes in bindings.keys(self._game).items():
            shown = [code for code in codes if self.host.pad_seen or not code.startswith(PAD)]
            frame.page[f"keys_{action}"] = key_list(shown, bindings.printed)
