"""Pyodide starts by another code path where the user agent is an iPhone's."""

from tests.browser.support.player import press, seeded
from tests.browser.support.smoke import SmokeRun

IPHONE = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15"
    " (KHTML, like Gecko) Version/17.5 Mobile/15E148 Safari/604.1"
)


class TouchVisitor:
    def __init__(self, page, site_url):
        self._page = page
        self._site_url = site_url

    def open(self, route):
        self._page.goto("about:blank")
        self._page.goto(self._site_url + route)

    def reload(self):
        self._page.reload()

    def evaluate(self, expression):
        return self._page.evaluate(f"() => {expression}")

    def press(self, codes):
        press(self._page, codes)

    def point(self, x, y):
        self._page.touchscreen.tap(x, y)


def test_the_smoke_run_as_an_iphone(open_page, site_url):
    iphone = {"phone": True, "user_agent": IPHONE, "device_scale_factor": 1}
    page = open_page(prepare=seeded, worker=True, **iphone)
    SmokeRun(TouchVisitor(page, site_url)).run()
