"""Lets the player watch the game's bot, or race it on the same pieces."""

from collections.abc import Callable

from game.app.jobs import Jobs
from game.app.replays.sharing import Sharing
from game.app.replays.starter import Starter
from game.app.storage.results import result_of
from game.app.storage.rival import BOT, Rival
from game.app.storage.slots import SaveSlot
from game.kit.coach import Performer
from game.kit.core.replay import Replay
from game.kit.core.standing import Standing
from game.kit.core.thinking import Thinking
from game.kit.ui.preferences import Preferences


class BotGames:
    def __init__(
        self,
        slot: SaveSlot,
        preferences: Preferences,
        new_seed: Callable[[], int],
        jobs: Jobs,
        sharing: Sharing,
        starter: Starter,
    ) -> None:
        self._slot, self._preferences, self._new_seed = slot, preferences, new_seed
        self._jobs, self._sharing, self._starter = jobs, sharing, starter

    def start(self, race: bool) -> None:
        self._jobs.start("bot", "The bot is playing", self._play_through(race))

    def _play_through(self, race: bool) -> Thinking[None]:
        """Let the bot play a whole run unseen, then open that as a replay or as a race."""
        game, start = self._slot.game, self._slot.start(self._new_seed())
        run, coach = game.new_run(start), game.coach()
        assert isinstance(coach, Performer)
        yield from coach.perform(run, self._preferences.bot_pace)
        replay = Replay(start, run.moves, Standing.PROGRAM)
        if race:
            rival = Rival(BOT, result_of(run), run.tally.splits).with_replay(game, replay)
            self._starter.start_unranked(game.new_run(start), Standing.RACE, rival=rival)
        else:
            self._sharing.watch_replay(replay)
