"""A game's help is written in HTML. This module says which controls it shows, and their keys."""

from collections.abc import Iterator

from game.app.catalogue import GAMES
from game.app.input.device import Device
from game.app.pages import tutorial
from game.app.records import library
from game.app.records.records import Records
from game.app.screen import Screen
from game.app.storage.settings import Settings
from game.kit.game import SomeGame
from game.kit.ui.frame import Frame
from game.kit.ui.page import Seam, Values


class TutorialValues(Values):
    lesson_link: str  # the link to the first that is unsolved


class HelpValues(Values):
    game: str
    keys: dict[str, str]  # by action
    pad_buttons: dict[str, str]
    in_use: dict[str, bool]  # by way to play


def _ways_to_play(game: SomeGame) -> list[str]:
    quick = ["quick_touch", "quick_mouse"] if game.quick_controls else []
    return ["touch", "mouse", *quick, "keys", "pad"]


class Help(Screen):
    name = "help"

    def __init__(
        self, game: SomeGame, settings: Settings, device: Device, records: Records
    ) -> None:
        self._game, self._settings, self._device = game, settings, device
        self._records, self._lesson = records, ""

    @classmethod
    def seams(cls) -> Iterator[Seam]:
        for name, game in GAMES.items():
            actions = [action.name for action in game.actions]
            keys = {"keys": actions, "pad_buttons": actions, "in_use": _ways_to_play(game)}
            yield Seam([cls.name], name, values=(HelpValues,), keys=keys)
        yield Seam([cls.name], values=(TutorialValues,))

    def enter(self) -> None:
        if self._game.packs:
            lessons = self._game.packs[0].puzzle_ids
            lesson = tutorial.first_unsolved(self._game, self._records) or lessons[0]
            self._lesson = f"#{library.address_of(lesson)}"

    def _ways_in_use(self) -> set[str]:
        game, kind = self._game, self._device.in_use
        if kind == "keys" and not self._device.has_key_been_pressed:
            kind = "mouse"  # a click on a link sends no event
        if kind == "mouse" and game.realtime:
            return {"mouse", "keys"}  # people click to get here, but play such a game by keys
        is_quick = game.quick_controls and self._settings.preferences[game.quick_controls]
        return {f"quick_{kind}" if is_quick and kind in ("touch", "mouse") else kind}

    def draw(self, frame: Frame) -> None:
        game, bindings, in_use = self._game, self._settings.bindings, self._ways_in_use()
        frame.show(TutorialValues(lesson_link=self._lesson))
        frame.show(
            HelpValues(
                game=game.name,
                keys=bindings.key_lists(game, pad=False),
                pad_buttons=bindings.key_lists(game, pad=True),
                in_use={way: way in in_use for way in _ways_to_play(game)},
            )
        )
