import pytest

from game.app.jobs import Jobs
from tests.support.tab import playing


def noting(log, name, slices):
    for done in range(slices):
        log.append(name)
        yield done / slices


def finish(jobs):
    while jobs.think():
        pass


def test_two_jobs_take_turns():
    jobs, log = Jobs(), []
    jobs.start("a", "A", noting(log, "a", 4))
    jobs.start("b", "B", noting(log, "b", 2))
    finish(jobs)
    assert "".join(log) == "ababaa"


def test_a_job_replaces_only_its_namesake():
    jobs, log = Jobs(), []
    for name, mark in ("a", "x"), ("b", "y"), ("a", "z"):
        jobs.start(name, "Thinking", noting(log, mark, 1))
    finish(jobs)
    assert log == ["y", "z"]


def test_cancel_stops_the_newest_and_the_other_thinks_on():
    jobs, log = Jobs(), []
    jobs.start("a", "A", noting(log, "a", 2), cancelled=lambda: log.append("a stopped"))
    jobs.start("b", "B", noting(log, "b", 2), cancelled=lambda: log.append("b stopped"))
    jobs.cancel()
    finish(jobs)
    assert log == ["b stopped", "a", "a"]


def test_a_job_that_raises_takes_no_other_with_it():
    jobs = Jobs()
    jobs.start("bad", "Bad", (1 / zero for zero in [0]))
    jobs.start("good", "Good", noting([], "good", 1))
    with pytest.raises(ZeroDivisionError):
        jobs.think()
    assert ("bad" in jobs, "good" in jobs) == (False, True)


def test_a_hint_and_the_meter_think_at_once():
    tab = playing("doku/classic")
    tab.thinks = False
    for action in "pause", "meter", "yes", "play":
        tab.click(action)
    assert tab.page["job"] == "Working out the risk"
    tab.click("hint")
    assert tab.page["job"] == "Thinking"
    while tab.shell.think():
        pass
    tab.step()
    assert tab.page["stats"][-1]["value"] == "0%"
    assert tab.page["lesson"].endswith("Press Hint again to see where.")
