"""Plays a replay back, and collects each piece that locks with what was pressed for it."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from game.drop.modes import DropMode
from game.drop.rules.moves import DIRECTIONS, QUARTERS, Input, Rotation, Side, input_of
from game.drop.rules.news import Drilled, Lock, RoundDealt, Steered
from game.drop.run_types import new_run
from game.kit.core.replay import Replay


class KeyPress(NamedTuple):
    action: Side | Rotation
    # "held" if it slid the piece, and "still held" if it was already down when the piece spawned.
    how: Literal["", "held", "still held"] = ""


class Placed(NamedTuple):
    lock: Lock
    presses: tuple[KeyPress, ...]  # its shifts and rotations, since any Hold
    held_at: int | None  # if it came out of Hold, how many moves had then been played
    drilled: Drilled | None = None  # the Trainer's verdict


class Watcher:
    def __init__(self, replay: Replay[DropMode]) -> None:
        self._moves, self.run = replay.moves, new_run(replay.start)
        self._played = 0  # moves
        self._presses: list[KeyPress] = []
        self._held_at: int | None = None
        self._keys_down: list[Side] = []  # the last is the one that slides

    def steps(self) -> Iterator[tuple[float, list[Placed]]]:
        """Play the replay into `run`. After each step, yield the progress and any new locks.

        A move that the rules refuse raises InputError.
        """
        run = self.run
        for move in self._moves:
            while run.advance(run.due(move)):
                yield self._played / len(self._moves), self._read_news()
            placed = self._read_news()
            run.apply(move)
            run.moves.clear()
            self._played += 1
            self._note_input(input_of(move) or "wait")
            yield self._played / len(self._moves), placed + self._read_news()

    def _note_input(self, name: Input) -> None:
        """Keep track of the input that has just been played."""
        action, is_press, news = name.lstrip("+-"), name[0] != "-", self.run.news
        if name == "release":
            self._keys_down = []
        elif action in DIRECTIONS:
            self._keys_down = [side for side in self._keys_down if side != action]
            if name[0] == "+":
                self._keys_down.append(action)
            if is_press and news and news[0] is Steered.SHIFTED:
                news.popleft()  # the press's own shift, so that any other one means a slide
        if is_press and (action in DIRECTIONS or action in QUARTERS):
            self._presses.append(KeyPress(action))

    def _read_news(self) -> list[Placed]:
        """Empty the run's news, and return the pieces that locked in it."""
        placed = []
        while self.run.news:
            news = self.run.news.popleft()
            if news is Steered.SHIFTED and self._keys_down:
                self._note_slide(self._keys_down[-1])
            elif news is Steered.HELD:
                self._presses, self._held_at = [], self._played
            elif isinstance(news, RoundDealt):
                self._presses = []
            elif isinstance(news, Lock):
                placed.append(Placed(news, tuple(self._presses), self._held_at))
                self._presses, self._held_at = [], None
            elif isinstance(news, Drilled):
                placed[-1] = placed[-1]._replace(drilled=news)
        return placed

    def _note_slide(self, side: Side) -> None:
        """Mark the latest press of that side as held, or add one if this piece has had none."""
        indexes = [index for index, press in enumerate(self._presses) if press.action == side]
        if not indexes:
            self._presses.insert(0, KeyPress(side, "still held"))
        elif not self._presses[indexes[-1]].how:
            self._presses[indexes[-1]] = KeyPress(side, "held")
