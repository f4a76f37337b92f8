"""Finds Firefox, WebKitGTK and their drivers for `test --all-browsers`, or installs them."""

import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from tools.machine.programs import install_package, working
from tools.paths import CACHE
from tools.process import BuildError

GECKODRIVER_HOME = CACHE / "geckodriver"
WEBKIT_FOLDERS = ("lib/*/webkit*gtk-*", "lib*/webkit*gtk-*")  # under /usr


class OtherBrowsers(NamedTuple):
    """The paths of the programs that the tests in other browsers need."""

    firefox: str
    geckodriver: str
    webkit_driver: str
    mini_browser: str
    xvfb: str  # WebKitGTK has no headless mode


def ensure_other_browsers() -> OtherBrowsers:
    """Find or install every program. Raise an error that names the first one still missing."""
    if sys.platform != "linux":
        raise BuildError("WebKitGTK is missing: --all-browsers needs Linux.")
    return OtherBrowsers(
        firefox=_packaged("firefox", "firefox-esr", _find_either_release),
        geckodriver=_geckodriver(),
        webkit_driver=_packaged("WebKitWebDriver", "webkit2gtk-driver"),
        mini_browser=_packaged("MiniBrowser", "webkit2gtk-driver", _find_in_webkit),
        xvfb=_packaged("Xvfb", "xvfb"),
    )


def _packaged(name: str, package: str, find: Callable[[str], str | None] = shutil.which) -> str:
    if not find(name):
        install_package(package)
    if path := find(name):
        return path
    raise BuildError(f"{name} is missing: install the {package} package.")


def _find_either_release(name: str) -> str | None:
    return working(f"{name}-esr") or working(name)


def _find_in_webkit(name: str) -> str | None:
    folders = (folder for pattern in WEBKIT_FOLDERS for folder in Path("/usr").glob(pattern))
    return shutil.which(name) or shutil.which(name, path=os.pathsep.join(map(str, folders)))


def _geckodriver() -> str:
    if not _find_geckodriver():
        _install_geckodriver()
    if path := _find_geckodriver():
        return path
    raise BuildError("geckodriver is missing: put Mozilla's or conda-forge's build on the PATH.")


def _find_geckodriver() -> str | None:
    return working("geckodriver") or working(str(GECKODRIVER_HOME / "bin" / "geckodriver"))


def _install_geckodriver() -> None:
    """Install geckodriver from conda-forge, because Debian has no package for it."""
    if micromamba := shutil.which("micromamba"):
        print("Installing conda-forge's geckodriver", flush=True)
        create = [micromamba, "create", "--yes", "--quiet", f"--prefix={GECKODRIVER_HOME}"]
        subprocess.call([*create, "--override-channels", "--channel=conda-forge", "geckodriver"])
