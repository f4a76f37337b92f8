import subprocess
import sys

import pytest

from tools.machine import other_browsers
from tools.paths import ROOT
from tools.process import BuildError

PROGRAMS = ["firefox", "geckodriver", "WebKitWebDriver", "MiniBrowser", "Xvfb"]


@pytest.fixture
def offer(tmp_path, monkeypatch):
    """Make a PATH that holds only stand-ins for these programs, and so no installer."""
    monkeypatch.setattr(sys, "platform", "linux")
    monkeypatch.setattr(other_browsers, "GECKODRIVER_HOME", tmp_path / "nothing")
    monkeypatch.setattr(other_browsers, "WEBKIT_FOLDERS", ())
    monkeypatch.setenv("PATH", str(tmp_path))

    def offer(names):
        for name in names:
            (tmp_path / name).write_text("#!/bin/sh\n")
            (tmp_path / name).chmod(0o755)

    return offer


@pytest.mark.parametrize("missing", PROGRAMS)
def test_a_missing_program_is_named_in_one_line(offer, missing):
    offer(set(PROGRAMS) - {missing})
    with pytest.raises(BuildError, match=rf"^{missing} is missing: .*\.$"):
        other_browsers.ensure_other_browsers()


def test_programs_that_are_there_are_used(offer, tmp_path):
    offer(PROGRAMS)
    paths = tuple(str(tmp_path / name) for name in PROGRAMS)
    assert other_browsers.ensure_other_browsers() == paths


@pytest.mark.browser
def test_the_other_engines_are_not_collected_unasked():
    command = [sys.executable, "-m", "pytest", "--collect-only", "-q", "tests/browser"]
    collected = subprocess.check_output(command, cwd=ROOT, text=True)
    assert "test_iphone" in collected
    assert "other_engines" not in collected
