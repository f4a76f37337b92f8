"""The colour picker is the part of the settings page where each piece is given a colour."""

from enum import StrEnum, auto

from game.app.catalogue import GAMES
from game.app.storage.settings import Settings
from game.kit.ui.events import Button, Entry
from game.kit.ui.feedback import Feedback
from game.kit.ui.frame import Frame
from game.kit.ui.page import Field, Seam, Values
from game.kit.ui.preferences import HUES


class Do(StrEnum):
    USUAL_COLOURS = auto()


class Swatch(Values):
    name: str
    paint: str


class ColourValues(Values):
    picked_piece: dict[str, Field]  # by game
    picked_hue: dict[str, Field]
    swatches: dict[str, Swatch]  # by setting


class ColourPicker:
    def __init__(self, settings: Settings, feedback: Feedback) -> None:
        self._settings, self._feedback = settings, feedback
        self._picked = {
            name: next(iter(game.palette)) for name, game in GAMES.items() if game.palette
        }

    @staticmethod
    def seam() -> Seam:
        games = [name for name, game in GAMES.items() if game.palette]
        pieces = [setting.name for game in GAMES.values() for setting in game.palette.values()]
        return Seam(
            values=(ColourValues,),
            keys={"picked_piece": games, "picked_hue": games, "swatches": pieces},
            actions=[*Do],
            entries=[f"{what}/{game}" for game in games for what in ("piece", "hue")],
        )

    def enter(self, entry: Entry) -> None:
        match entry.name.split("/"):
            case "piece", game:
                self._picked[game] = str(entry.value)
            case "hue", game:
                setting = GAMES[game].palette[self._picked[game]]
                self._settings.change(setting.name, int(entry.value))

    def click(self, button: Button) -> None:
        if button.action == Do.USUAL_COLOURS:
            self._settings.put_back(GAMES[button.value].palette.values())
            self._feedback.say("The usual colours are back.")

    def draw(self, frame: Frame) -> None:
        preferences = self._settings.preferences
        settings = (setting for game in GAMES.values() for setting in game.palette.values())
        hues = {setting.name: preferences[setting] for setting in settings}
        picked = self._picked.items()
        frame.show(
            ColourValues(
                picked_piece={game: Field(kind) for game, kind in picked},
                picked_hue={
                    game: Field(hues[GAMES[game].palette[kind].name]) for game, kind in picked
                },
                swatches={
                    name: Swatch(name=HUES[hue], paint=f"var(--{HUES[hue]})")
                    for name, hue in hues.items()
                },
            )
        )
