"""The page where each of two players sets their own handling and their keys."""

from collections.abc import Iterator

from game.app.catalogue import GAMES, two_players_of
from game.app.input.device import Device
from game.app.notices import Notices
from game.app.pages import key_editor
from game.app.pages.fields import SettingFields
from game.app.pages.key_editor import KeyEditor
from game.app.screen import Screen
from game.app.storage.settings import ITEM, Settings
from game.kit.features import HasTwoPlayers
from game.kit.game import SomeGame
from game.kit.ui.events import Blur, Button, Entry, Event, Focus, Key, Stored
from game.kit.ui.feedback import Feedback
from game.kit.ui.frame import Frame
from game.kit.ui.page import Seam, Values
from game.kit.ui.preferences import SomeSetting


class PlayersValues(Values):
    game: str


def own_settings(game: HasTwoPlayers) -> dict[str, SomeSetting]:
    return {setting.name: setting for settings in game.player_settings for setting in settings}


class PlayersScreen(Screen):
    name = "players"

    def __init__(
        self,
        game: SomeGame,
        settings: Settings,
        device: Device,
        feedback: Feedback,
        notices: Notices,
    ) -> None:
        self._game_name, players = game.name, two_players_of(game)
        self._fields = SettingFields(settings, own_settings(players))
        self._keys = KeyEditor([players.keyboard_halves], settings, device, feedback, notices)

    @classmethod
    def seams(cls) -> Iterator[Seam]:
        for name, game in GAMES.items():
            if isinstance(game, HasTwoPlayers):
                values, keys = (PlayersValues, key_editor.EditorValues), [game.keyboard_halves.name]
                yield Seam(
                    [cls.name], values=values, keys={"bindings": keys}, actions=[*key_editor.Do]
                )
                yield SettingFields.seam(own_settings(game))._replace(screens=[cls.name], game=name)

    @property
    def takes_gamepad(self) -> bool:
        return bool(self._keys.listening)

    def handle(self, event: Event) -> None:
        if isinstance(event, Entry | Focus | Blur):
            self._keys.listening = None  # the player has moved on
        match event:
            case Entry() if event.name in self._fields.offered:
                self._fields.enter(event)
            case Key(down=True):
                self._keys.press(event)
            case Button():
                self._keys.click(event)
            case Stored() if ITEM in event.items:
                self._fields.discard_typing()

    def draw(self, frame: Frame) -> None:
        frame.show(PlayersValues(game=self._game_name))
        self._fields.draw(frame)
        self._keys.draw(frame)
