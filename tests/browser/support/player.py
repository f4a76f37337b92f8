"""Real keys, clicks and fingers on a page."""

import time

FIX_THE_SEED = """const random = crypto.getRandomValues.bind(crypto);
crypto.getRandomValues = (array) =>
    array instanceof BigUint64Array ? array.fill(7n) : random(array);"""
FILL_STORAGE = """() => {
    for (let size = 2 ** 22; size >= 1; size /= 2) {
        try { localStorage.other += "x".repeat(size); } catch {}
    }
}"""


def state(page):
    return page.evaluate("() => blockyard.state()")


def wait_for_screen(page, screen):
    page.wait_for_function("screen => blockyard.state().screen === screen", arg=screen)


def wait_until_ready(page):
    page.wait_for_selector("html[data-ready]", state="attached")


def another_tab(page, route):
    other = page.context.new_page()
    other.goto(page.url.split("#")[0] + route)
    wait_until_ready(other)
    return other


def go(page, address):
    page.evaluate(
        """(address) => new Promise((arrived) => {
            const before = location.hash;
            location.hash = address;
            if (location.hash === before) arrived();
            addEventListener("hashchange", () => arrived(blockyard.state()), { once: true });
        })""",
        address,
    )


def press(page, codes):
    for code in codes.split():
        page.keyboard.press(code)


def button(page, action):
    return page.locator(f"[data-action={action}]:visible")


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def seeded(page):
    """For `open_page(prepare=...)`: every load deals the same pieces."""
    page.context.add_init_script(FIX_THE_SEED)


class Fingers:
    """Touches through the browser's own input path, several at once if need be.

    Events carry made-up times, so that a stroke's speed does not depend on the machine's.
    """

    def __init__(self, page):
        self._session = page.context.new_cdp_session(page)
        self._down = {}
        self._time = 0

    def _send(self, kind, fingers):
        points = [{"id": finger, "x": x, "y": y} for finger, (x, y) in fingers.items()]
        self._session.send(
            "Input.dispatchTouchEvent",
            {"type": kind, "touchPoints": points, "timestamp": self._time},
        )

    def down(self, x, y, finger=0):
        self._time = time.time()
        self._down[finger] = x, y
        self._send("touchStart", self._down)

    def move(self, right, down, ms=100, finger=0, steps=4):
        for _ in range(steps):
            x, y = self._down[finger]
            self._down[finger] = x + right / steps, y + down / steps
            self._time += ms / steps / 1000
            self._send("touchMove", self._down)

    def up(self, finger=0):
        lifted = {finger: self._down.pop(finger)}
        self._send("touchEnd", lifted if self._down else {})

    def cancel(self):
        self._down.clear()
        self._send("touchCancel", {})

    def tap(self, x, y, finger=0):
        self.down(x, y, finger)
        self.up(finger)

    def stroke(self, start, *legs):
        self.down(*start)
        for leg in legs:
            self.move(*leg)
        self.up()
