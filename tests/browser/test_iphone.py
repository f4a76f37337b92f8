"""In WebKit, Pyodide starts without its wasm-gc modules, which can crash iOS and iPadOS 18.3."""

import json
from http import HTTPStatus
from pathlib import Path

import pytest

from tests.browser.support import stand_ins
from tests.browser.support.player import press
from tests.browser.support.server import Reply
from tests.browser.support.smoke import SmokeRun

IPHONE = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15"
    " (KHTML, like Gecko) Version/17.5 Mobile/15E148 Safari/604.1"
)
IPAD = (
    "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15"
    " (KHTML, like Gecko) Version/18.3 Safari/605.1.15"
)
ANDROID = (
    "Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36"
    " (KHTML, like Gecko) Chrome/140.0.0.0 Mobile Safari/537.36"
)
USE_THE_WATCHED_MAKER = """window.Worker = class extends Worker {
  constructor(url, options) { super("watched-maker.js", options); }
}"""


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


def compiled(page):
    return json.loads(page.evaluate("sessionStorage.compiled"))


def test_the_smoke_run_as_an_iphone(open_page, host, site_folder):
    # A test's scripts do not reach a worker, so the host serves the maker with the stand-in added.
    [maker] = site_folder.glob("assets/maker-*.js")
    script = Path(stand_ins.__file__).with_name("wasm_gc.js").read_bytes() + maker.read_bytes()
    reply = Reply(HTTPStatus.OK, {"Content-Type": "text/javascript"}, script)
    host.faults["watched-maker.js"] = lambda handler, _: handler.send(reply)

    def prepare(page):
        stand_ins.with_devices("wasm_gc")(page)
        page.add_init_script(USE_THE_WATCHED_MAKER)

    iphone = {"phone": True, "user_agent": IPHONE, "device_scale_factor": 1}
    page = open_page(prepare=prepare, worker=True, **iphone)
    SmokeRun(TouchVisitor(page, host.url)).run()
    assert set(compiled(page)) == {"page plain", "worker plain"}


@pytest.mark.parametrize(
    ("user_agent", "modules"), [(IPAD, 0), (ANDROID, 2)], ids=["iPad", "Android"]
)
def test_only_webkit_goes_without_wasm_gc(open_page, user_agent, modules):
    page = open_page(prepare=stand_ins.with_devices("wasm_gc"), user_agent=user_agent)
    assert compiled(page).count("page wasm-gc") == modules
