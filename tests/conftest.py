"""Settings and fixtures for every test, and the options that choose which tests run."""

import gc

import pytest
from hypothesis import HealthCheck, settings

from game.doku.coach.coach import DokuCoach
from game.kit.core.thinking import answer

# With the default threshold, the garbage collector takes about a twentieth of the tests' time.
gc.set_threshold(5_000)

# Property tests draw the same examples on every run, and are never timed.
settings.register_profile(
    "repeatable",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=50,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("repeatable")

_PARS = {}


@pytest.fixture
def par_played_once(monkeypatch):
    """Work out each Daily's par only once. It is slow, and the answer is always the same."""
    par = DokuCoach.par

    def remembering(coach, start):
        if (key := (start.mode, start.seed, start.position)) not in _PARS:
            _PARS[key] = answer(par(coach, start))
        yield 0
        return _PARS[key]

    monkeypatch.setattr(DokuCoach, "par", remembering)


def pytest_addoption(parser):
    parser.addoption("--fast", action="store_true", help="skip what needs a browser or a build")
    parser.addoption("--all-browsers", action="store_true", help="add Firefox and WebKitGTK")


def pytest_ignore_collect(collection_path, config):
    """Skip whole folders, whose files cannot even be imported without Playwright or Selenium."""
    folder = collection_path.name
    if folder == "browser" and config.getoption("--fast"):
        return True
    if folder == "other_engines" and not config.getoption("--all-browsers"):
        return True
    return None


def pytest_collection_modifyitems(config, items):
    if config.getoption("--fast"):
        left_out = [item for item in items if _needs_browser_or_build(item)]
        config.hook.pytest_deselected(items=left_out)
        items[:] = [item for item in items if not _needs_browser_or_build(item)]


def pytest_collection_finish():
    """What is loaded by now lives to the end, so the garbage collector need not search it."""
    gc.freeze()


def _needs_browser_or_build(item):
    return any(mark.name in ("browser", "build") for mark in item.iter_markers())
