"""Screens change in `enter`, `handle` and `update`, and nowhere else."""

from collections import Counter, deque
from enum import Enum

from game.app.play.phases import Phase
from game.app.shell import Shell
from game.app.storage.slots import slot_at
from game.app.wiring import Wiring
from game.kit.core.replay import Replay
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
    draw, drawn = Shell.draw, Counter()

    def described(shell, now):
        frame = Frame()
        frame.now = now
        draw(shell, frame)
        return frame.finish()

    def draw_and_check(shell, frame):
        name = shell.screen.name
        drawn[name] += 1
        if drawn[name] < 100 or drawn[name] % 10 == 0:  # a portrait is slow
            before = portrait(shell, set())
            assert described(shell, frame.now) == described(shell, frame.now)
            assert portrait(shell, set()) == before
        draw(shell, frame)

    monkeypatch.setattr(Shell, "draw", draw_and_check)
    monkey = Monkey(seed=2)
    while set(drawn) != SCREENS:
        assert monkey.seen.total() < 30_000, f"The monkey never reached {SCREENS - set(drawn)}"
        monkey.play(monkey.seen.total() + 500)


def test_building_a_screen_stores_nothing_and_starts_nothing():
    """Reading a damaged item moves it, so here even a read would show."""
    items = ("bests", "settings", "run/drop/sprint", "totals/drop/sprint", "played/drop/sprint/1")
    damaged, slot = dict.fromkeys(items, "damaged"), slot_at("drop/sprint")
    wiring = Wiring(damaged, entropy=1)
    before = portrait(wiring, set())
    Shell(wiring)
    wiring.help(slot.game)
    wiring.settings_screen()
    wiring.records(slot)
    wiring.viewer(Replay(slot.start(1), []))
    wiring.play(slot)
    assert portrait(wiring, set()) == before
    assert wiring.store.items == damaged
