from tests.support.monkey import Monkey

SCREENS = {"menu", "help", "settings", "records", "result", "replay"}
SCREENS |= {"buttons", "puzzles", "editor"}
SCREENS |= {"start", "countdown", "playing", "paused", "stuck", "over"}


def test_a_monkey_breaks_nothing_on_any_screen():
    monkey = Monkey(seed=32)
    monkey.play(15_000)
    assert set(monkey.seen) == SCREENS
    assert min(monkey.checked[kind] for kind in ("replays", "blurs", "reloads")) > 5
