"""Finding a Chromium for the browser tests, or installing one."""

import os
import shutil
import subprocess
import sys

from playwright.sync_api import sync_playwright

from tools.process import BuildError

SETTING = "BLOCKYARD_CHROMIUM"
USUAL_PLACES = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
)


def ensure_chromium() -> str:
    """The path of a Chromium: the chosen one, one that is here, or one installed now."""
    if chosen := os.environ.get(SETTING):
        if path := shutil.which(chosen):
            return path
        raise BuildError(f"{SETTING} is set to {chosen}, which is not a program.")
    if path := _find():
        return path
    for install in (_install_from_playwright, _install_from_system):
        install()
        if path := _find():
            return path
    raise BuildError(f"Chromium is missing: install it or Chrome, or set {SETTING} to its path.")


def _find() -> str | None:
    for place in USUAL_PLACES:
        if path := _if_it_starts(place):
            return path
    with sync_playwright() as playwright:
        return _if_it_starts(playwright.chromium.executable_path)


def _if_it_starts(program: str) -> str | None:
    path = shutil.which(program)
    if path is None or sys.platform != "linux":
        return path
    # On Linux it may lack its libraries, or be a stub that only advises installing a snap.
    starts = subprocess.run([path, "--version"], capture_output=True).returncode == 0
    return path if starts else None


def _install_from_playwright() -> None:
    print("Installing Playwright's Chromium", flush=True)
    subprocess.call([sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"])


def _install_from_system() -> None:
    if sys.platform != "linux" or shutil.which("apt-get") is None:
        return
    is_root = os.geteuid() == 0
    if not is_root and shutil.which("sudo") is None:
        return
    print("Installing the system's Chromium", flush=True)
    apt = ["apt-get"] if is_root else ["sudo", "--non-interactive", "apt-get"]
    subprocess.call([*apt, "update", "-qq"])
    subprocess.call([*apt, "install", "-qq", "--no-install-recommends", "chromium"])
