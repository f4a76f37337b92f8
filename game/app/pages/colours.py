"""The colour picker is the part of the settings page with colour sets, and each piece's colour."""

from enum import StrEnum, auto

from game.app.catalogue import GAMES
from game.app.storage.settings import Settings
from game.kit.core.messages import gettext
from game.kit.ui import colour_sets
from game.kit.ui.events import Button, Entry
from game.kit.ui.feedback import Feedback
from game.kit.ui.frame import Frame
from game.kit.ui.page import Field, Seam, Values
from game.kit.ui.preferences import HUE_CHOICES

OWN = "own"  # the choice beside the sets, for colours that were picked piece by piece
_KEPT = "own_"  # before a setting's name, it stores the player's own colour while a set is in use


class Do(StrEnum):
    USUAL_COLOURS = auto()


class Swatch(Values):
    name: str
    paint: str


class ColourValues(Values):
    colour_set: Field
    has_own_colours: bool
    picked_piece: dict[str, Field]  # by game
    picked_hue: dict[str, Field]
    swatches: dict[str, Swatch]  # by setting


def _swatch(index: int) -> Swatch:
    hue = HUE_CHOICES[index]
    return Swatch(name=str(hue.label), paint=f"var(--{hue.id})")


class ColourPicker:
    def __init__(self, settings: Settings, feedback: Feedback) -> None:
        self._settings, self._feedback = settings, feedback
        self._picked = {
            name: next(iter(game.palette)) for name, game in GAMES.items() if game.palette
        }
        self._palettes = [game.palette for game in GAMES.values()]

    @staticmethod
    def seam() -> Seam:
        games = [name for name, game in GAMES.items() if game.palette]
        pieces = [setting.name for game in GAMES.values() for setting in game.palette.values()]
        pickers = [f"{what}/{game}" for game in games for what in ("piece", "hue")]
        return Seam(
            values=(ColourValues,),
            keys={"picked_piece": games, "picked_hue": games, "swatches": pieces},
            actions=[*Do],
            entries=["colour_set", *pickers],
        )

    def enter(self, entry: Entry) -> None:
        match entry.name.split("/"):
            case ["colour_set"]:
                self._use_set(str(entry.value))
            case "piece", game:
                self._picked[game] = str(entry.value)
            case "hue", game:
                setting = GAMES[game].palette[self._picked[game]]
                self._settings.change(setting.name, int(entry.value))

    @property
    def _hues(self) -> colour_sets.Hues:
        return colour_sets.hues_in(self._settings.preferences.values, self._palettes)

    @property
    def _replaced(self) -> colour_sets.Hues:
        """The player's own colours that a set replaced, so that trying a set loses nothing."""
        values = self._settings.preferences.values
        kept = {name: values.get(_KEPT + name, -1) for name in self._hues}
        return {name: int(hue) for name, hue in kept.items() if 0 <= hue < len(HUE_CHOICES)}

    def _use_set(self, wanted: str) -> None:
        if not colour_sets.set_with(self._hues, self._palettes):
            self._settings.change_all({_KEPT + name: hue for name, hue in self._hues.items()})
        sets = {each.id: each.values(self._palettes) for each in colour_sets.COLOUR_SETS}
        self._settings.change_from_defaults(self._replaced if wanted == OWN else sets[wanted])
        if wanted == OWN:
            self._settings.forget(_KEPT + name for name in self._hues)

    def click(self, button: Button) -> None:
        if button.action == Do.USUAL_COLOURS:
            self._settings.put_back(GAMES[button.value].palette.values())
            self._feedback.say(gettext("The usual colours are back."))

    def draw(self, frame: Frame) -> None:
        hues, picked = self._hues, self._picked.items()
        in_use = colour_sets.set_with(hues, self._palettes)
        frame.show(
            ColourValues(
                colour_set=Field(in_use.id if in_use else OWN),
                has_own_colours=bool(self._replaced or not in_use),
                picked_piece={game: Field(kind) for game, kind in picked},
                picked_hue={
                    game: Field(hues[GAMES[game].palette[kind].name]) for game, kind in picked
                },
                swatches={name: _swatch(hue) for name, hue in hues.items()},
            )
        )
