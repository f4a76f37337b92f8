"""Block Drop as the app sees it."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.drop.modes import MODES, DropMode
from game.kit.controls import SHARED_ACTIONS, Action, Controls
from game.kit.core.run import Move, Run
from game.kit.core.validation import Fields
from game.kit.game import Game
from game.kit.ui.preferences import Preferences
from game.kit.view import View

if TYPE_CHECKING:
    from game.drop.rules.run import DropRun
    from game.kit.coach import Coach


class BlockDrop(Game):
    name = "drop"
    title = "Block Drop"
    tagline = "Steer, stack and clear as it speeds up."
    defeat = "Topped out"
    modes = MODES
    realtime = True
    ctrl_plays = True
    actions = (
        Action("left", "Move left", ("ArrowLeft", "Pad14"), holds=True),
        Action("right", "Move right", ("ArrowRight", "Pad15"), holds=True),
        Action("cw", "Turn clockwise", ("ArrowUp", "KeyX", "Pad0")),
        Action("ccw", "Turn counter-clockwise", ("KeyZ", "ControlLeft", "ControlRight", "Pad1")),
        Action("half", "Half turn", ("KeyA", "Pad3")),
        Action("soft", "Soft drop", ("ArrowDown", "Pad13"), holds=True),
        Action("hard", "Hard drop", ("Space", "Pad12")),
        Action("hold", "Hold", ("KeyC", "ShiftLeft", "ShiftRight", "Pad4", "Pad5")),
        *SHARED_ACTIONS,
    )

    def shorten(self, moves: list[Move]) -> list[Move]:
        from game.drop.rules.moves import with_taps

        return with_taps(moves)

    def duration(self, moves: Sequence[Move]) -> int:
        from game.drop.rules.moves import delay_of

        return sum(map(delay_of, moves))

    def new_run(self, mode: DropMode, seed: int) -> Run:
        if mode.drills:
            from game.drop.rules.trainer import TrainerRun

            return TrainerRun(mode, seed)
        from game.drop.rules.run import DropRun

        return DropRun(mode, seed)

    def play_scenario(self, scenario: Fields, mode: DropMode, seed: int) -> Run:
        from game.drop.scenario import play

        return play(scenario, mode, seed)

    def coach(self) -> "Coach":
        from game.drop.coach.coach import DropCoach

        return DropCoach()

    def stage(self, run: "DropRun", preferences: Preferences) -> tuple[View, Controls]:
        from game.drop.ui.controls import DropControls
        from game.drop.ui.view import DropView

        view = DropView(run, preferences)
        if run.mode.drills:
            from game.drop.ui.trainer_view import TrainerView

            view = TrainerView(run, preferences)
        return view, DropControls(run, view, preferences)
