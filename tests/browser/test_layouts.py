"""Every screen at six sizes and two text sizes: nothing cut, overlapping or out of reach."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from game.app import headless
from tests.browser.support.player import button, go, press, seeded, state, wait_for_screen
from tests.support.devices import finish
from tests.support.drop_player import play_well
from tests.support.moves import play_tidily
from tests.support.puzzler import lose_a_hand
from tests.support.tab import playing

FIND_FAULTS = (Path(__file__).parent / "support" / "layout.js").read_text(encoding="utf-8")
SIZES = [(320, 490), (375, 553), (390, 844), (568, 320), (667, 331), (1440, 900)]
TEXT_PX = (16, 32)
SETTLE = """async ([width, height, text]) => {
    const has = () => innerWidth === width && innerHeight === height
        && matchMedia(`(width: ${width / text}em)`).matches;
    do await new Promise(requestAnimationFrame); while (!has());
    dispatchEvent(new Event("resize"));
    blockyard.state();
}"""


class Sweep:
    def __init__(self, open_page, storage):
        def prepare(page):
            seeded(page)
            items = {f"blockyard:{name}": text for name, text in storage.items()}
            page.add_init_script(f"Object.assign(localStorage, {items!r})")

        self.page = open_page(has_touch=True, reduced_motion="reduce", prepare=prepare)
        self._session = self.page.context.new_cdp_session(self.page)
        self.faults = []

    def check(self, name, sizes=SIZES):
        page = self.page
        page.wait_for_selector(".job[hidden]", state="attached")
        for text in TEXT_PX[::-1]:
            self._session.send("Page.setFontSizes", {"fontSizes": {"standard": text}})
            for width, height in sizes[::-1]:
                page.set_viewport_size({"width": width, "height": height})
                page.evaluate(SETTLE, [width, height, text])
                where = f"{name} at {width}×{height}, {text} px"
                self.faults += [f"{where}: {fault}" for fault in page.evaluate(FIND_FAULTS)]

    def visit(self, *addresses):
        for address in addresses:
            go(self.page, address)
            self.check(f"#{address[:30]}")

    def play(self, address):
        go(self.page, address)
        if state(self.page)["screen"] != "playing":
            press(self.page, "Enter")
        wait_for_screen(self.page, "playing")

    def top_out(self):
        while not state(self.page)["over"]:
            press(self.page, "Space")
        self.page.wait_for_selector(".sheet .card:not([inert]):visible")


@pytest.fixture(scope="module")
def history():
    """The storage of a player with records and waiting runs, and the link of a Sprint."""
    sprint = playing("drop/sprint", {"countdown": 0})
    play_well(sprint)
    daily = playing("doku/daily/2026-01-01", storage=sprint.storage)
    play_tidily(daily, 12)
    finish(daily)
    play_well(playing("drop/sprint", storage=sprint.storage, entropy=2), 40)
    play_tidily(playing("doku/relaxed", storage=sprint.storage), 20)
    return sprint.storage, sprint.state["link"][1:]


def test_pages_and_replays(open_page, history):
    storage, link = history
    sweep = Sweep(open_page, storage)
    page = sweep.page
    sweep.check("the start page, as narrow as two games side by side can be", [(672, 360)])
    sweep.visit(
        "",
        "licences",
        "help/doku",
        "help/drop",
        "records/doku/daily/2026-01",
        "records/drop/sprint",
        "records/drop/versus",
    )
    sweep.visit("result/doku/daily/2026-01-01")
    sweep.visit(headless.play({"game": "doku", "mode": "daily", "seed": 20260102})["link"][1:])
    go(page, link)
    page.wait_for_function("() => blockyard.state().replay")
    sweep.check("a replay")
    button(page, "review").click()
    page.locator(".review:visible").wait_for()
    sweep.check("a review")
    go(page, "settings")
    page.evaluate("() => document.querySelectorAll('details').forEach((it) => it.open = true)")
    sweep.check("settings")
    sweep.visit("buttons/drop")
    assert not sweep.faults, "\n".join(sweep.faults)


def test_puzzles_and_the_editor(open_page):
    sweep = Sweep(open_page, lose_a_hand().storage)
    page = sweep.page
    sweep.visit("puzzles/doku", "editor/doku", "editor/drop", "puzzle/doku-sweep-1")
    sweep.visit("puzzle/drop-basics-6", "puzzle/drop-spin-triples-1")
    press(page, "Space")
    page.wait_for_selector(".sheet .card:not([inert]):visible")
    sweep.check("a miss")
    go(page, "puzzle/drop-basics-1")
    press(page, "ArrowRight ArrowRight ArrowRight Space")
    page.wait_for_selector(".sheet .card:not([inert]):visible")
    sweep.check("a solved puzzle")
    assert not sweep.faults, "\n".join(sweep.faults)


def test_play_and_its_cards(open_page, history):
    sweep = Sweep(open_page, history[0])
    page = sweep.page
    sweep.visit("drop/sprint-100", "doku/daily/2026-01-01")
    sweep.play("doku/daily/2026-01-01")
    sweep.check("BlockDoku")
    sweep.visit("doku/relaxed")
    press(page, "Escape")
    sweep.check("a pause")
    page.locator("[data-value=quick]:visible").click()
    button(page, "restart").click()
    page.get_by_role("dialog").wait_for()
    sweep.check("a question")
    button(page, "no").click()
    button(page, "play").click()
    wait_for_screen(page, "playing")
    sweep.check("Quick controls")
    sweep.play("drop/practice")
    sweep.check("Practice")
    sweep.top_out()
    sweep.check("a lost run")
    sweep.play("drop/sprint")
    sweep.check("a race")
    expect(page.locator(".count")).to_have_css("font-size", "112px")
    sweep.top_out()
    sweep.check("a final card")
    sweep.visit("drop/versus")
    sweep.play("drop/versus")
    sweep.check("Versus")
    assert not sweep.faults, "\n".join(sweep.faults)
