import pytest

from tests.support.monkey import Monkey

SCREENS = {"menu", "help", "settings", "records", "result", "replay"}
SCREENS |= {"buttons", "puzzles", "editor"}
SCREENS |= {"start", "countdown", "playing", "paused", "stuck", "over"}


def test_a_monkey_breaks_nothing_on_any_screen():
    """It plays on until it has been everywhere, so the test does not rest on a lucky seed."""
    monkey = Monkey(seed=2)

    def has_done_everything():
        checks = min(monkey.checked[kind] for kind in ("replays", "blurs", "reloads"))
        return set(monkey.seen) == SCREENS and checks > 5

    for events in range(15_000, 150_000, 1000):
        monkey.play(events)
        if has_done_everything():
            return
    pytest.fail(f"It never reached {SCREENS - set(monkey.seen)}, or checked too little")
