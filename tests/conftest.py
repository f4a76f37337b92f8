"""What holds for every test."""

import pytest
from hypothesis import HealthCheck, settings

from game.doku.coach.coach import DokuCoach
from game.kit.core.thinking import answer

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
    """For tests that end many Dailies and are not about par, which is slow and always the same."""
    par = DokuCoach.par

    def remembering(coach, start):
        if start not in _PARS:
            _PARS[start] = answer(par(coach, start))
        yield 0
        return _PARS[start]

    monkeypatch.setattr(DokuCoach, "par", remembering)


def pytest_addoption(parser):
    parser.addoption("--all-browsers", action="store_true", help="add Firefox and WebKitGTK")


def pytest_ignore_collect(collection_path, config):
    if collection_path.name == "other_engines" and not config.getoption("--all-browsers"):
        return True
    return None
