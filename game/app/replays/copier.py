"""Copies a replay to the clipboard, in its game's notation.

Writing a long replay takes many frames, but Safari allows copying only during the click itself. So
the text is written in advance, while the button shows, and is then kept for any later click.
"""

from game.app.jobs import Jobs
from game.app.replays.sharing import Sharing
from game.kit.core.messages import gettext
from game.kit.core.replay import Replay
from game.kit.core.start import Mode
from game.kit.core.thinking import Thinking
from game.kit.core.validation import InputError
from game.kit.features import HasNotation

_JOB = "copy"
_SLICES_IN_A_CLICK = 300  # enough for about 30 pieces


class ReplayCopier:
    def __init__(
        self, game: HasNotation[Mode], replay: Replay[Mode], jobs: Jobs, sharing: Sharing
    ) -> None:
        self._game, self._jobs, self._sharing = game, jobs, sharing
        self._writing = self._write(replay)
        self._outcome: str | InputError | None = None
        self._is_begun = self._is_wanted = False

    def prepare(self) -> None:
        """Begin to write the text, with no progress bar."""
        if not self._is_begun:
            self._is_begun = True
            self._jobs.start(_JOB, "", self._writing)

    def copy(self) -> None:
        """Copy the text now, or show a progress bar and copy it when it is written."""
        self._is_begun = self._is_wanted = True
        if self._outcome is None:
            self._jobs.run_or_start(_JOB, gettext("Copying"), self._writing, _SLICES_IN_A_CLICK)
        else:
            self._hand_over(self._outcome)

    def _write(self, replay: Replay[Mode]) -> Thinking[None]:
        try:
            self._outcome = yield from self._game.notation().write_replay(replay)
        except InputError as error:
            self._outcome = error
        if self._is_wanted:
            self._hand_over(self._outcome)

    def _hand_over(self, outcome: str | InputError) -> None:
        if isinstance(outcome, InputError):
            self._sharing.refuse_to_copy(self._game, outcome)
        else:
            self._sharing.copy(outcome)
