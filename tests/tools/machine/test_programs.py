import io
import os
import sys

import pytest

from tools.machine.programs import install_package

COMMANDS = ["apt-get update -qq", "apt-get install -qq --no-install-recommends xvfb"]


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Install with stand-ins for apt-get and sudo, and return the commands that they were given."""
    log = tmp_path / "log"
    log.touch()
    for name in ("apt-get", "sudo"):
        (tmp_path / name).write_text(f'#!/bin/sh\necho {name} "$@" >> "{log}"\n')
        (tmp_path / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(sys, "platform", "linux")

    def install(user, typed="", at_terminal=True):
        monkeypatch.setattr(os, "geteuid", lambda: user)
        monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
        sys.stdin.isatty = lambda: at_terminal
        install_package("xvfb")
        return log.read_text().splitlines()

    return install


def test_root_is_not_asked(install):
    assert install(user=0, at_terminal=False) == COMMANDS


def test_sudo_runs_after_a_yes(install):
    assert install(user=1000, typed="y\n") == [f"sudo {command}" for command in COMMANDS]


@pytest.mark.parametrize(("typed", "at_terminal"), [("\n", True), ("", True), ("y\n", False)])
def test_without_a_yes_at_a_terminal_the_command_is_only_named(install, capsys, typed, at_terminal):
    assert install(1000, typed, at_terminal) == []
    assert f"sudo {COMMANDS[1]}" in capsys.readouterr().out
