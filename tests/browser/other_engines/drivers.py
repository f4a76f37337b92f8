"""Firefox and WebKitGTK under Selenium, kept from the network.

Every driver's path is given, so Selenium Manager, which downloads them, never runs.
"""

import os
import subprocess
from contextlib import contextmanager

from selenium import webdriver

# geckodriver already turns off updates, telemetry, safe browsing and the captive portal check.
FIREFOX_PREFERENCES = {
    "app.shield.optoutstudies.enabled": False,
    "dom.push.connection.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "nimbus.rollouts.enabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    # Whatever is left can reach only this computer, by number.
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
}
# Without this a release of Firefox ignores the choice of a settings server.
FIREFOX_ENVIRONMENT = {"MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"}
WIDTH, HEIGHT = 1280, 860


@contextmanager
def firefox(programs, log):
    options = webdriver.FirefoxOptions()
    options.binary_location = programs.firefox
    options.add_argument("--headless")
    for name, value in FIREFOX_PREFERENCES.items():
        options.set_preference(name, value)
    service = webdriver.FirefoxService(
        programs.geckodriver, log_output=str(log), env=os.environ | FIREFOX_ENVIRONMENT
    )
    with webdriver.Firefox(options=options, service=service) as driver:
        driver.set_window_size(WIDTH, HEIGHT)
        yield driver


@contextmanager
def webkit(programs, log):
    """MiniBrowser has no background services."""
    options = webdriver.WebKitGTKOptions()
    options.binary_location = programs.mini_browser
    options.add_argument("--automation")
    with _display(programs.xvfb) as display:
        environment = os.environ | {"DISPLAY": display, "GDK_BACKEND": "x11"}
        service = webdriver.WebKitGTKService(
            programs.webkit_driver, log_output=str(log), env=environment
        )
        with webdriver.WebKitGTK(options=options, service=service) as driver:
            driver.set_window_size(WIDTH, HEIGHT)
            yield driver


@contextmanager
def _display(xvfb):
    command = [xvfb, "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1600x1000x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()
