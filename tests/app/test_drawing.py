"""Screens change in `enter`, `handle` and `update`, and nowhere else."""

from collections import deque
from enum import Enum

from game.app.play.phases import Phase
from game.app.shell import Shell
from game.kit.core.start import Mode
from game.kit.game import Game
from game.kit.ui.frame import Frame
from tests.support.monkey import Monkey

SCREENS = {"menu", "help", "settings", "records", "replay", *Phase}


def portrait(it, seen):
    """A copy, fit for comparing, of everything that can be reached from an object."""
    if isinstance(it, dict):
        return [(key, portrait(value, seen)) for key, value in it.items()]
    if isinstance(it, list | tuple | deque):
        return [portrait(item, seen) for item in it]
    if isinstance(it, set):
        return frozenset(it)
    is_ours = type(it).__module__.startswith("game.")
    if not is_ours or isinstance(it, Enum | Frame | Game | Mode) or id(it) in seen:
        return it
    seen.add(id(it))
    return portrait(vars(it), seen)


def test_drawing_twice_changes_nothing_and_shows_the_same(monkeypatch):
    draw, checked = Shell.draw, set()

    def described(shell, now):
        frame = Frame()
        frame.now = now
        draw(shell, frame)
        return frame.finish()

    def draw_and_check(shell, frame):
        before = portrait(shell, set())
        assert described(shell, frame.now) == described(shell, frame.now)
        assert portrait(shell, set()) == before
        checked.add(shell.screen.name)
        draw(shell, frame)

    monkeypatch.setattr(Shell, "draw", draw_and_check)
    monkey = Monkey(seed=2)
    while checked != SCREENS:
        assert monkey.seen.total() < 30_000, f"The monkey never reached {SCREENS - checked}"
        monkey.play(monkey.seen.total() + 500)
