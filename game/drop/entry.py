"""Block Drop as the app sees it."""

from typing import TYPE_CHECKING

from game.drop.modes import MODES, DropMode
from game.kit.fields import Fields
from game.kit.game import Action, Controls, Game, View
from game.kit.preferences import Preferences
from game.kit.run import Run

if TYPE_CHECKING:
    from game.drop.run import DropRun


class BlockDrop(Game):
    name = "drop"
    title = "Block Drop"
    tagline = "Steer, stack and clear as it speeds up."
    defeat = "Topped out"
    modes = MODES
    realtime = True
    ctrl_plays = True
    actions = (
        Action("left", "Move left", ("ArrowLeft",), holds=True),
        Action("right", "Move right", ("ArrowRight",), holds=True),
        Action("cw", "Turn clockwise", ("ArrowUp", "KeyX")),
        Action("ccw", "Turn counter-clockwise", ("KeyZ", "ControlLeft", "ControlRight")),
        Action("half", "Half turn", ("KeyA",)),
        Action("soft", "Soft drop", ("ArrowDown",), holds=True),
        Action("hard", "Hard drop", ("Space",)),
        Action("hold", "Hold", ("KeyC", "ShiftLeft", "ShiftRight")),
        Action("pause", "Pause", ("Escape", "KeyP")),
    )

    def new_run(self, mode: DropMode, seed: int) -> Run:
        from game.drop.run import DropRun

        return DropRun(mode, seed)

    def play_scenario(self, scenario: Fields, mode: DropMode, seed: int) -> Run:
        from game.drop.scenario import play

        return play(scenario, mode, seed)

    def stage(self, run: "DropRun", preferences: Preferences) -> tuple[View, Controls]:
        from game.drop.controls import DropControls
        from game.drop.view import DropView

        view = DropView(run, preferences)
        return view, DropControls(run, view, preferences)
