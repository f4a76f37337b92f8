"""Keeping the other side going: the bot in a duel, or the replay of the rival in a race.

Either works as a job that does not show, in what is left of each frame, so the player's run never
waits for it.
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
from game.kit.ui.preferences import Preferences

_JOB = "rival"
_STEPS_AT_ONCE = 8  # of a replay; after a reload it has more to catch up on


class Rivalry:
    def __init__(self, save: Save, rival: Rival | None, preferences: Preferences) -> None:
        game, self._run = save.slot.game, save.run
        has_bot = save.slot.mode.duel and not save.run.goal
        self._opponent = game.opponent(save.run) if has_bot else None
        is_wanted = game.rival_switch and preferences[game.rival_switch]
        self._replay = _replay_of(rival, save) if rival and is_wanted else None
        self._is_broken = False

    @property
    def rival_run(self) -> Run | None:
        """In a race."""
        return self._replay.run if self._replay else None

    def keep_up(self, jobs: Jobs, is_playing: bool) -> None:
        if _JOB in jobs:
            return
        if self._opponent and is_playing and (thinking := self._opponent.act()):
            jobs.start(_JOB, "", thinking)
        elif self._replay and not self._is_broken:
            jobs.rush(_JOB, "", self._following(self._replay), _STEPS_AT_ONCE)

    def _following(self, replay: Cursor[Run]) -> Thinking[None]:
        try:
            while replay.step(self._run.time):
                yield 0
        except InputError:  # it came in a file, and only shows: the race goes on without it
            self._is_broken = True


def _replay_of(rival: Rival, save: Save) -> Cursor[Run] | None:
    """To see a friend play a Daily would be help, so a ranked try goes without."""
    slot = save.slot
    is_help = slot.day and rival.id != OWN_BEST and save.facts.standing is Standing.RANKED
    if rival.link and not is_help:
        with suppress(InputError):
            replay = links.decode(rival.link)
            if replay.start.mode is slot.mode:
                return Cursor(slot.game.new_run, replay)
    return None
