"""What was pressed for each piece of a replay."""

from collections.abc import Iterator
from typing import NamedTuple

from game.drop.modes import DropMode
from game.drop.rules.moves import DIRECTIONS, QUARTERS, Input, Rotation, Side, input_of
from game.drop.rules.news import Drilled, Lock, Round, Steered
from game.drop.run_types import new_run
from game.kit.core.replay import Replay


class Press(NamedTuple):
    action: Side | Rotation
    how: str = ""  # "held" if it slid the piece; "still held" if it was down before the piece came


class Placed(NamedTuple):
    lock: Lock
    presses: tuple[Press, ...]  # its shifts and turns, since any Hold
    astray: bool = False  # it missed the Trainer's target


class Watcher:
    def __init__(self, replay: Replay[DropMode]) -> None:
        self._moves, self._run = replay.moves, new_run(replay.start)
        self._presses: list[Press] = []
        self._down: list[Side] = []  # directions, of which the last is the one that slides
        self.placed: list[Placed] = []

    def steps(self) -> Iterator[float]:
        """Play the moves, filling `placed` and yielding progress. A bad one raises InputError."""
        run = self._run
        for number, move in enumerate(self._moves):
            while run.advance(run.due(move)):
                self._follow()
                yield number / len(self._moves)
            self._follow()
            run.apply(move)
            run.moves.clear()
            self._note(input_of(move) or "wait")
            yield number / len(self._moves)

    def _note(self, name: Input) -> None:
        action = name.lstrip("+-")
        if name == "release" or action in DIRECTIONS:
            self._down = [it for it in self._down if it != action and name != "release"]
        if action in DIRECTIONS and name[0] == "+":
            self._down.append(action)
        is_press = name[0] != "-"
        if is_press and (action in DIRECTIONS or action in QUARTERS):
            self._presses.append(Press(action))
        news = self._run.news
        if is_press and action in DIRECTIONS and news and news[0] is Steered.SHIFTED:
            news.popleft()  # the press's own cell, so any other shift is a slide
        self._follow()

    def _follow(self) -> None:
        while self._run.news:
            news = self._run.news.popleft()
            if news is Steered.SHIFTED and self._down:
                self._note_slide(self._down[-1])
            elif news is Steered.HELD or news is Round.DEALT:
                self._presses = []
            elif isinstance(news, Lock):
                self.placed.append(Placed(news, tuple(self._presses)))
                self._presses = []
            elif isinstance(news, Drilled):
                last = self.placed[-1]
                self.placed[-1] = last._replace(astray=last.lock.piece.cells != news.target.cells)

    def _note_slide(self, direction: Side) -> None:
        own = [at for at, press in enumerate(self._presses) if press.action == direction]
        if not own:
            self._presses.insert(0, Press(direction, "still held"))
        elif not self._presses[own[-1]].how:
            self._presses[own[-1]] = Press(direction, "held")
