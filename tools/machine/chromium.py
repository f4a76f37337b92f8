"""Finds a Chromium for the browser tests, or installs one."""

import os
import shutil
import subprocess
import sys

from playwright.sync_api import sync_playwright

from tools.machine.programs import install_package, working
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
    """Return the path of the chosen Chromium, or else of any. Install one if there is none."""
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
        if path := working(place):
            return path
    with sync_playwright() as playwright:
        return working(playwright.chromium.executable_path)


def _install_from_playwright() -> None:
    print("Installing Playwright's Chromium", flush=True)
    subprocess.call([sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"])


def _install_from_system() -> None:
    install_package("chromium")
