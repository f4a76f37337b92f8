"""Playback moves a replay's run on a board: it plays, pauses, steps and seeks."""

from collections.abc import Callable

from game.app.catalogue import GAMES
from game.app.days import Clock
from game.app.storage import links
from game.kit.core.replay import Cursor, Replay, Timeline
from game.kit.core.start import Mode
from game.kit.core.thinking import Thinking
from game.kit.ui.feedback import Feedback, Muted
from game.kit.ui.preferences import Preferences

SPEEDS = (1, 2, 4, 8, 0.5)
_LONGEST_FRAME_MS = 100  # a slow frame slows the replay down, rather than making the next slower
_MOST_STEPS_A_FRAME = 250  # far more than hands make, even at the highest speed


class Playback:
    def __init__(
        self,
        header: Replay[Mode],
        link: str,
        preferences: Preferences,
        clock: Clock,
        feedback: Feedback,
    ) -> None:
        """`header` is the link's replay without its moves. `read_moves` adds them."""
        self._clock, self._feedback, self.link = clock, feedback, link
        replay = header._replace(moves=[])
        self.replay, self.game = replay, GAMES[replay.start.game]
        self.timeline = Timeline(self.game.new_run, replay)
        self.cursor = Cursor(self.game.new_run, replay)
        self.run = self.cursor.run
        self.view, _ = self.game.stage(self.run, preferences)
        self.playing = False
        self.speed: float = SPEEDS[0]
        self._time = 0.0  # on the replay's clock
        self._now = clock.now  # on the page's clock, at the last update

    def read_moves(self) -> Thinking[None]:
        """Unpack the link's moves. A bad link raises InputError."""
        # The cursor and the timeline hold this same list.
        self.replay.moves[:] = (yield from links.decoding(self.link)).moves

    def toggle(self) -> None:
        if self.playing:
            self.playing = False
        else:
            self.play()

    def play(self) -> None:
        if self.cursor.ended:
            self.seek(0)
        self.playing, self._now = True, self._clock.now

    def change_speed(self) -> None:
        self.speed = SPEEDS[(SPEEDS.index(self.speed) + 1) % len(SPEEDS)]

    def step(self) -> None:
        """Go forward one piece, with animation and sound, or silently if it takes many moves."""
        self.playing = False
        pieces = self.run.pieces + 1
        if self._advance(lambda: self.run.pieces < pieces and self.cursor.step()):
            self._time = self.run.time
            self.view.catch_up(self._clock.now, self._feedback)
        else:
            self.seek(pieces)

    def advance_to_move(self, used: int) -> None:
        """Go forward silently until that many of the replay's moves are made."""
        self._advance(lambda: self.cursor.used < used and self.cursor.step())
        self._time = self.run.time
        self.run.forget_news()

    def _advance(self, step: Callable[[], bool]) -> bool:
        """Call `step` until it is done, and return whether that was within a frame's limit."""
        return not all(step() for _ in range(_MOST_STEPS_A_FRAME))

    def seek(self, pieces: int) -> None:
        self.timeline.seek(self.cursor, max(0, pieces))
        self._stop_here()

    def seek_time(self, ms: int) -> None:
        self.timeline.seek_time(self.cursor, ms)
        self._stop_here()

    def _stop_here(self) -> None:
        self.playing, self._time = False, self.run.time
        self.view.stop_animations()

    def update(self, now: float) -> None:
        if self.playing:
            self._time += max(0, min(now - self._now, _LONGEST_FRAME_MS)) * self.speed
            if not self._advance(lambda: self.cursor.step(int(self._time))):
                self._time = self.run.time
            self.view.catch_up(now, Muted(self._feedback, sounds=self.speed <= 2))
            self.playing = not self.cursor.ended
        self._now = now
