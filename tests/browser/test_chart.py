"""A real finger on the records' chart."""

from tests.browser.support.player import wait_for_screen
from tests.support.recorded import record_of, records_page

LONE_POINT = """(line) => {
  const { x, y } = line.points[50].matrixTransform(line.getScreenCTM());
  return [x, y];
}"""


def test_a_tap_beside_one_of_100_points_opens_its_game(open_page):
    records = (record_of(n, 10 if n == 50 else 900) for n in range(100))
    storage = records_page("doku/classic", records).shell.wiring.store.items
    items = {f"blockyard:{name}": text for name, text in storage.items()}

    def prepare(page):
        page.add_init_script(f"Object.assign(localStorage, {items!r})")

    page = open_page("#records/doku/classic", phone=True, device_scale_factor=1, prepare=prepare)
    x, y = page.locator(".trend polyline").evaluate(LONE_POINT)
    page.touchscreen.tap(x + 10, y - 10)
    wait_for_screen(page, "result")
    assert page.url.endswith("/run-50")
