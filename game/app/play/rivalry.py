"""Moves the player's opponent: the bot in a duel, or the rival's replay in a race.

Both run as a hidden job, in the time left after each frame, so the player's run never waits.
"""

from contextlib import suppress

from game.app.jobs import Jobs
from game.app.storage import links
from game.app.storage.rival import OWN_BEST, Rival
from game.app.storage.saves import Save
from game.kit.core.replay import Cursor
from game.kit.core.run import Run
from game.kit.core.standing import Standing
from game.kit.core.thinking import Thinking
from game.kit.core.validation import InputError
from game.kit.features import HasOpponent
from game.kit.ui.preferences import Preferences

_JOB = "rival"
_STEPS_AT_ONCE = 8  # a longer catch-up of the replay, as after a reload, becomes a job


class Rivalry:
    def __init__(self, save: Save, rival: Rival | None, preferences: Preferences) -> None:
        game, self._run = save.slot.game, save.run
        self._opponent = None
        mode = save.slot.mode
        if mode.duel and not (mode.two_players or save.run.goal) and isinstance(game, HasOpponent):
            self._opponent = game.opponent(save.run)
        is_wanted = game.rival_switch and preferences[game.rival_switch]
        self._replay = _replay_of(rival, save) if rival and is_wanted else None
        self._is_broken = False

    @property
    def rival_run(self) -> Run | None:
        """The run that is replayed beside the player's in a race, if there is one."""
        return self._replay.run if self._replay else None

    def update(self, jobs: Jobs, is_playing: bool) -> None:
        thinking = self._opponent.act() if self._opponent and is_playing else None
        if _JOB in jobs:
            return
        if thinking:
            jobs.start(_JOB, "", thinking)
        elif self._replay and not self._is_broken:
            jobs.run_or_start(_JOB, "", self._advance_replay(self._replay), slices=_STEPS_AT_ONCE)

    def _advance_replay(self, replay: Cursor[Run]) -> Thinking[None]:
        try:
            while replay.step(self._run.time):
                yield 0
        except InputError:  # an imported replay may be illegal; the race goes on without it
            self._is_broken = True


def _replay_of(rival: Rival, save: Save) -> Cursor[Run] | None:
    """Open the rival's replay, unless it would give a ranked try someone else's Daily moves."""
    slot = save.slot
    is_help = slot.day and rival.id != OWN_BEST and save.facts.standing is Standing.RANKED
    if rival.link and not is_help:
        with suppress(InputError):
            replay = links.decode(rival.link)
            if replay.start.mode is slot.mode:
                return Cursor(slot.game.new_run, replay)
    return None
