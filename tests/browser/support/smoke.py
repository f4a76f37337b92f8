"""The smoke run that every engine must pass: play both games, resume from the snapshot, replay.

It drives a `visitor`, which has `open(route)`, `reload()`, `evaluate(expression)`,
`press(codes)` and `point(x, y)`, so that Playwright and Selenium can both run it.
"""

import json
import time

from game.app import headless
from tests.browser.support import snapshots
from tests.support.moves import careless_move, place_by_keys
from tests.support.tab import middle

PATIENCE_SECONDS = 60
KEPT = ("seed", "board", "pieces", "score", "tray", "hold", "next")
FAILURE = "document.querySelector('#failure:not([hidden])')?.textContent"
CENTRE_OF = """[...document.querySelectorAll({selector})]
    .filter((it) => it.getClientRects().length && !it.closest("[inert], :disabled"))
    .slice(0, 1)
    .map((it) => (it.scrollIntoView({{ block: "nearest" }}), it.getBoundingClientRect()))
    .map((box) => [box.x + box.width / 2, box.y + box.height / 2])[0]"""
# A big canvas that shows has a pixel that is not clear.
PAINTED = """[...document.querySelectorAll("#layers canvas")].some((it) => it.width > 99 &&
    it.getContext("2d").getImageData(0, 0, it.width, it.height).data.some(Boolean))"""


class SmokeRun:
    def __init__(self, visitor):
        self.visitor = visitor

    def run(self):
        """From the start page. Both runs are dealt before the reload, so one seed fixes both."""
        self.wait_until_ready()
        blockdoku = self.begin_blockdoku()
        self.click("a[href='#']")
        block_drop = self.begin_block_drop()
        self.restart_from_the_snapshot()
        links = [self.finish_block_drop(block_drop)]
        self.click("a[href='#']")
        links.append(self.finish_blockdoku(blockdoku))
        self.click("a[href='#']")
        self.click("a[href='#settings']")
        self.wait_for_screen("settings")
        for link in links:
            self.watch(link)
        assert not self.visitor.evaluate(FAILURE)

    def restart_from_the_snapshot(self):
        self.wait_for(snapshots.IS_OFFLINE_READY)
        self.wait_for(snapshots.SNAPSHOTS_BUILD)
        self.visitor.reload()
        self.wait_until_ready()
        assert self.visitor.evaluate(snapshots.HOW_STARTED) == "snapshot"

    def begin_blockdoku(self):
        self.start("doku/classic")
        self.visitor.point(*middle(self.state()["layout"]["tray"][1]))
        self.wait_for("blockyard.state().chosen === 2")
        self.click("[data-action=place]")
        self.wait_for("blockyard.state().pieces === 1")
        return self.kept()

    def begin_block_drop(self):
        self.start("drop/marathon")
        first = self.state()
        self.visitor.press("ArrowLeft")
        assert self.state()["cells"][0][0] == first["cells"][0][0] - 1
        self.visitor.press("KeyX Space KeyC")
        self.click("[data-action=pause]")
        self.wait_for_screen("paused")
        assert (self.state()["pieces"], self.state()["hold"]) == (1, first["next"][0])
        return self.kept()

    def finish_block_drop(self, kept):
        self.wait_for_screen("paused")
        assert self.kept() == kept
        self.click("[data-action=play]")
        self.wait_for_screen("playing")
        while not self.state()["over"]:
            self.visitor.press("Space")
        return self.final_link()

    def finish_blockdoku(self, kept):
        self.click("a[href='#doku/classic']")
        self.wait_for_screen("playing")
        assert self.kept() == kept
        while not (before := self.state())["over"]:
            place_by_keys(self.visitor.press, self.state, careless_move(before))
            assert self.state()["pieces"] == before["pieces"] + 1
        return self.final_link()

    def start(self, mode):
        self.click(f"a[href='#{mode.partition('/')[0]}']")
        self.wait_for_screen("game")
        self.click(f"a[href='#{mode}']")
        self.wait_for_screen("start")
        self.click("[data-action=play]")
        self.wait_for_screen("playing")
        self.wait_for(PAINTED)

    def final_link(self):
        """The run's link, once CPython has replayed it to the same end."""
        self.wait_for_screen("over")
        link = self.state()["link"]
        replayed = headless.replay(link)
        del replayed["standing"]  # these keys come faster than hands could press them
        self.expect_state(replayed)
        return link

    def watch(self, link):
        self.visitor.open(link)
        self.wait_until_ready()
        self.wait_for("blockyard.state().replay?.final")
        self.click("[data-entry=position]")
        # A finger, unlike a mouse, leaves the focus where it was.
        self.visitor.evaluate("document.querySelector('[data-entry=position]').focus()")
        self.visitor.press("End")
        self.wait_for("blockyard.state().over")
        final = headless.replay(link)
        del final["link"]
        self.expect_state(final)

    def state(self):
        return self.visitor.evaluate("blockyard.state()")

    def kept(self):
        return {field: value for field, value in self.state().items() if field in KEPT}

    def expect_state(self, expected):
        state = self.state()
        assert {field: state[field] for field in expected} == expected

    def click(self, selector):
        self.visitor.point(*self.wait_for(CENTRE_OF.format(selector=json.dumps(selector))))

    def wait_until_ready(self):
        self.wait_for("document.documentElement.hasAttribute('data-ready')")

    def wait_for_screen(self, screen):
        self.wait_for(f"document.getElementById('app').dataset.screen === '{screen}'")

    def wait_for(self, expression):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not (value := self.visitor.evaluate(expression)):
            assert not (failure := self.visitor.evaluate(FAILURE)), failure
            assert time.monotonic() < deadline, f"never true: {expression}"
            time.sleep(0.05)
        return value
