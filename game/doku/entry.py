"""BlockDoku as the app sees it."""

from typing import TYPE_CHECKING

from game.doku.modes import MODES, DokuMode
from game.kit.fields import Fields
from game.kit.game import Action, Controls, Game, View
from game.kit.preferences import Preferences
from game.kit.run import Run

if TYPE_CHECKING:
    from game.doku.run import DokuRun


class BlockDoku(Game):
    name = "doku"
    title = "BlockDoku"
    tagline = "Three pieces, nine boxes, no clock."
    defeat = "No piece fits"
    modes = MODES
    realtime = False
    ctrl_plays = False
    actions = (
        Action("choose1", "Choose piece 1", ("Digit1", "Numpad1")),
        Action("choose2", "Choose piece 2", ("Digit2", "Numpad2")),
        Action("choose3", "Choose piece 3", ("Digit3", "Numpad3")),
        Action("left", "Move left", ("ArrowLeft", "KeyA"), holds=True),
        Action("right", "Move right", ("ArrowRight", "KeyD"), holds=True),
        Action("up", "Move up", ("ArrowUp", "KeyW"), holds=True),
        Action("down", "Move down", ("ArrowDown", "KeyS"), holds=True),
        Action("rotate", "Rotate", ("KeyR",)),
        Action("place", "Place", ("Enter", "Space")),
        Action("pause", "Pause", ("Escape", "KeyP")),
    )

    def new_run(self, mode: DokuMode, seed: int) -> Run:
        from game.doku.run import DokuRun

        return DokuRun(mode, seed)

    def play_scenario(self, scenario: Fields, mode: DokuMode, seed: int) -> Run:
        from game.doku.scenario import play

        return play(scenario, mode, seed)

    def stage(self, run: "DokuRun", preferences: Preferences) -> tuple[View, Controls]:
        from game.doku.controls import DokuControls
        from game.doku.view import DokuView

        view = DokuView(run, preferences)
        return view, DokuControls(run, view, preferences)
