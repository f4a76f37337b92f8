import subprocess
from unittest.mock import patch

import pytest

from tools.site.bundle import bundle_snapshot_maker

WINDOWS_LONGEST_COMMAND = 8191  # characters


@pytest.mark.build
def test_the_bundler_s_command_line_does_not_grow_with_the_game():
    modules = [f"game.module_{number}" for number in range(2000)]
    with patch("subprocess.run", wraps=subprocess.run) as run:
        script = bundle_snapshot_maker(modules)
    assert all(f'"{name}"' in script for name in modules)
    assert len(subprocess.list2cmdline(run.call_args.args[0])) < WINDOWS_LONGEST_COMMAND / 8
