"""The one table from a mode to the run that plays it and the view that shows it.

A view is imported only when it is asked for, so that a scenario or a bot loads no drawing code.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.drop.modes import DropMode, RunType
from game.drop.rules.bot_match import BotMatch
from game.drop.rules.duo import Duo
from game.drop.rules.run import DropRun
from game.drop.rules.solo import SoloRun
from game.drop.rules.trainer import TrainerRun
from game.kit.core.start import Start

if TYPE_CHECKING:
    from game.drop.ui.view import DropView


def _solo_view() -> "type[DropView]":
    from game.drop.ui.view import DropView

    return DropView


def _match_view() -> "type[DropView]":
    from game.drop.ui.match_view import MatchView

    return MatchView


def _trainer_view() -> "type[DropView]":
    from game.drop.ui.trainer_view import TrainerView

    return TrainerView


_RUN_AND_VIEW: dict[RunType, tuple[type[DropRun], Callable[[], "type[DropView]"]]] = {
    "solo": (SoloRun, _solo_view),
    "bot match": (BotMatch, _match_view),
    "duo": (Duo, _match_view),
    "trainer": (TrainerRun, _trainer_view),
}


def new_run(start: Start[DropMode]) -> DropRun:
    run_class, _ = _RUN_AND_VIEW[start.mode.run_type]
    return run_class(start)


def view_class(mode: DropMode) -> "type[DropView]":
    _, import_view = _RUN_AND_VIEW[mode.run_type]
    return import_view()
