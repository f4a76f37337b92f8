"""The hatch build hook that puts the site inside the wheel that pip installs."""

import os
import subprocess
import sys
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

# pip isolates its build with these variables. If build.py inherited them, the packages of that
# build would seem to be installed in .venv.
ISOLATION = ("PYTHONPATH", "PYTHONNOUSERSITE")


class SiteHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self._site = TemporaryDirectory()
        if version == "editable":
            return
        environment = {name: value for name, value in os.environ.items() if name not in ISOLATION}
        command = [sys.executable, "build.py", "--out", self._site.name]
        if subprocess.call(command, cwd=self.root, env=environment) != 0:
            sys.exit("Could not build the site that goes inside the wheel.")
        build_data["force_include"][self._site.name] = "game/cli/site"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._site.cleanup()
