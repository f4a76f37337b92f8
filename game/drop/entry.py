"""Block Drop as the app sees it. Imports are inside methods, so the start page loads no game."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.drop import keys
from game.drop.modes import GAME, GOALS, MODES, DropMode
from game.drop.packs import PACKS
from game.drop.settings import HANDLING, PADS, PALETTE, PLAYERS_HANDLING, RIVAL_WELL, SETTINGS
from game.kit.controls import APP_ACTIONS, Controls
from game.kit.core.messages import lazy_gettext
from game.kit.core.run import Move
from game.kit.core.start import Position, Start
from game.kit.core.thinking import Thinking
from game.kit.core.validation import Fields, JsonValue
from game.kit.features import (
    HasCustomRules,
    HasEditor,
    HasNotation,
    HasOpeners,
    HasOpponent,
    HasPads,
    HasPreview,
    HasTwoPlayers,
)
from game.kit.game import Game
from game.kit.ui.page import Seam
from game.kit.ui.preferences import Preferences

if TYPE_CHECKING:
    from game.drop.coach.coach import DropCoach
    from game.drop.coach.openers.book import DropOpeners
    from game.drop.rules.opener_run import OpenerRun  # noqa: F401 (a base class names it)
    from game.drop.rules.run import DropRun
    from game.kit.artwork import Artwork
    from game.kit.coach import Opponent
    from game.kit.notation import Notation
    from game.kit.pads import PadPlan
    from game.kit.rule_form import RuleForm
    from game.kit.ui.geometry import Viewport
    from game.kit.view import Preview, View
    from game.kit.workbench import Workbench


class BlockDrop(
    Game[DropMode, "DropRun"],
    HasEditor["DropRun"],
    HasNotation[DropMode],
    HasOpponent["DropRun"],
    HasCustomRules,
    HasOpeners["OpenerRun"],
    HasPreview,
    HasPads,
    HasTwoPlayers,
):
    name = GAME
    title = "Block Drop"
    tagline = lazy_gettext("Fill rows with falling blocks.")
    defeat = lazy_gettext("Game over")
    notation_name = "fumen"
    modes = MODES
    goals = GOALS
    packs = PACKS
    settings = SETTINGS
    palette = PALETTE
    pads = PADS
    preview_group = HANDLING
    realtime = True
    ctrl_plays = True
    finesse = True
    rival_switch = RIVAL_WELL
    fastest_pace = 15
    actions = (*keys.ACTIONS, *APP_ACTIONS)
    keyboard_halves = keys.KeyboardHalves()
    player_settings = PLAYERS_HANDLING
    key_guide = keys.GUIDE

    def shorten(self, moves: list[Move]) -> list[Move]:
        from game.drop.rules.moves import with_taps

        return with_taps(moves)

    def longest_burst(self, moves: Sequence[Move]) -> Thinking[int]:
        from game.drop.rules.moves import longest_burst

        return longest_burst(moves)

    def duration(self, moves: Sequence[Move]) -> int:
        from game.drop.rules.moves import delay_of

        return sum(map(delay_of, moves))

    def new_run(self, start: Start[DropMode]) -> "DropRun":
        from game.drop.run_types import new_run

        return new_run(start)

    def read_position(self, scenario: Fields, mode: DropMode) -> Position:
        from game.drop.scenario import read_position

        return read_position(scenario, mode)

    def play_scenario(self, scenario: Fields, run: "DropRun") -> None:
        from game.drop.scenario import play

        play(scenario, run)

    def solve_scenario(self, scenario: Fields, run: "DropRun") -> JsonValue:
        from game.drop.scenario import solution

        return solution(scenario, run)

    def puzzles(self) -> str:
        from game.drop.puzzles import LINES

        return LINES

    def coach(self) -> "DropCoach":
        from game.drop.coach.coach import DropCoach

        return DropCoach()

    def stage(self, run: "DropRun", preferences: Preferences) -> "tuple[View[DropRun], Controls]":
        from game.drop.run_types import stage

        return stage(run, preferences)

    def opponent(self, run: "DropRun") -> "Opponent":
        from game.drop.coach.versus.opponent import BotOpponent
        from game.drop.rules.bot_match import BotMatch

        assert isinstance(run, BotMatch)
        return BotOpponent(run)

    def notation(self) -> "Notation[DropMode]":
        from game.drop.fumen.notation import Fumen

        return Fumen()

    def rule_form(self) -> "RuleForm":
        from game.drop.ui.rule_form import DropRuleForm

        return DropRuleForm()

    def openers(self) -> "DropOpeners":
        from game.drop.coach.openers.book import DropOpeners

        return DropOpeners()

    def preview(self, preferences: Preferences) -> "Preview":
        from game.drop.ui.handling_preview import HandlingPreview

        return HandlingPreview(preferences)

    def pad_plan(self, viewport: "Viewport", preferences: Preferences) -> "PadPlan":
        from game.drop.ui.pads import plan

        return plan(viewport, preferences)

    def workbench(self) -> "Workbench":
        from game.drop.ui.workbench import WORKBENCH

        return WORKBENCH

    def seam(self) -> Seam:
        from game.drop.ui.view import SEAM

        return SEAM

    def artwork(self) -> "Artwork":
        from game.drop.ui.cover import artwork

        return artwork()
