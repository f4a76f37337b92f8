"""What the buttons mean in a run from a position, where that differs from any other run."""

from enum import StrEnum, auto

from game.app.input.inputs import phase_of
from game.app.jobs import Jobs
from game.app.notices import Notices
from game.app.play.bot_games import BotGames
from game.app.play.cards import values as cards
from game.app.play.commands import Commands
from game.app.play.phases import Phase
from game.app.positions.flow import PositionFlow
from game.app.question import Questions
from game.app.records import library
from game.app.replays.sharing import Sharing
from game.app.replays.starter import Starter
from game.app.storage import links
from game.kit.core.replay import Replay
from game.kit.core.standing import Standing
from game.kit.core.start import POSITION
from game.kit.core.thinking import Thinking, UndecidedError
from game.kit.ui.events import Button, Key
from game.kit.ui.words import task


class Do(StrEnum):
    SOLUTION = auto()
    SHARE_PUZZLE = auto()


class PositionCommands(Commands):
    _flow: PositionFlow

    def __init__(
        self,
        flow: PositionFlow,
        bot: BotGames,
        starter: Starter,
        questions: Questions,
        jobs: Jobs,
        notices: Notices,
        sharing: Sharing,
    ) -> None:
        super().__init__(flow, bot, starter, questions)
        self._jobs, self._notices, self._sharing = jobs, notices, sharing

    def _press_restart(self, event: Key | Button) -> None:
        """A card's Retry acts at once. During play, Restart must be held, as in other runs."""
        phase = phase_of(event)
        if phase == "tap" or (phase == "down" and self._flow.ended):
            self._flow.restart()
        else:
            super()._press_restart(event)

    def _do(self, action: str) -> None:
        flow, start = self._flow, self._flow.session.run.start
        match flow.phase, action:
            case _, cards.Do.RESTART:
                flow.restart()
            case Phase.PAUSED | Phase.STUCK, Do.SOLUTION if start.position.goal:
                flow.coaching.with_consent(
                    lambda: self._jobs.start("solution", "Solving", self._showing_solution())
                )
            case Phase.STUCK | Phase.OVER, cards.Do.EDIT:
                flow.coaching.with_consent(lambda: self._starter.edit(start))
            case Phase.OVER, Do.SHARE_PUZZLE:
                self._share_puzzle()
            case _:
                super()._do(action)

    def _showing_solution(self) -> Thinking[None]:
        game, start = self._slot.game, self._flow.session.run.start
        try:
            moves = yield from game.coach().solve(game.new_run(start))
        except UndecidedError as error:
            self._notices.tell(f"No solution to show: {error}.")
            return
        if moves is None:
            self._notices.tell("There is no solution: this goal cannot be met.")
            return
        replay = Replay(start, moves, Standing.PROGRAM)
        if game.realtime:
            self._sharing.watch_replay(replay)
        else:  # a move takes no time there, so it waits for the player
            self._sharing.watch_replay(replay, 0, "This is a solution. Step on to see it.")

    def _share_puzzle(self) -> None:
        """Without the moves, which would give it away. No one else has the player's own."""
        game, storage, start = self._slot.game, self._flow.storage, self._flow.session.run.start
        if not (storage.puzzle and (goal := start.position.goal)):
            return
        link: str | None = library.address_of(storage.puzzle.id)
        if storage.puzzle.id in storage.progress.own:
            link = links.of_position(start._replace(mode=game.modes[POSITION]))
        if link:
            self._sharing.share(link, f"A {game.title} puzzle: {task(goal, game.goals).lower()}.")
