"""A seeded monkey in Chromium: real keys, touches, resizes, blurs, reloads and clock jumps.

The seed fixes its dice, but the game runs in real time, so two runs can part ways.
"""

import random
from collections import Counter, deque
from datetime import date
from pathlib import Path

from game.app import headless
from tests.browser.support.player import Fingers, go, seeded, wait_until_ready
from tests.support.monkey import KEPT, KEYS, LIVE, PAGE_SCREENS, PAGES, PLAY, PROGRESS

REAL_KEYS = [key for key in KEYS if not key.startswith("Pad") and key != "F5"]
SIZES = [(320, 568), (568, 320), (390, 844), (844, 390), (1024, 768), (200, 100)]
JUMPS_MS = (400, 2900, 3100, 60_000, 86_400_000)
SPAWN_COLUMNS = range(3, 7)


def prepare(page):
    """For `open_page(prepare=...)`."""
    seeded(page)
    page.add_init_script(path=Path(__file__).with_suffix(".js"))
    page.on("filechooser", lambda chooser: None)  # with a listener, no dialog opens


class BrowserMonkey:
    def __init__(self, page, seed):
        self.page = page
        self.random = random.Random(seed)
        self.seen = Counter()  # events, by the screen they were sent to
        self.checked = Counter()
        self._fingers = Fingers(page)
        self._keys_down = set()
        self._fingers_down = set()
        self._links = []
        self._trail = deque(maxlen=12)
        self._look()

    def play(self, events):
        deeds, weights = zip(*self.DEEDS.items(), strict=True)
        goal = self.seen.total() + events
        while self.seen.total() < goal:
            screen = self.state["screen"]
            # It tires of a page sooner than of a game, and does not sit through every countdown.
            if screen in PAGE_SCREENS and self.random.random() < 0.08:
                self.do(BrowserMonkey.navigate)
            elif screen == "countdown" and self.random.random() < 0.3:
                self._jump(1500)
            else:
                self.do(self.random.choices(deeds, weights)[0])

    def do(self, deed):
        self._trail.append(f"{deed.__name__} at #{self.state['address'][:40]}")
        try:
            deed(self)
            self._look()
            self._check_any_finished_run()
        except Exception as error:
            error.add_note(f"After {self.seen.total()} events: {', '.join(self._trail)}")
            raise

    def _look(self, script="() => monkey.look()"):
        self.state = self.page.evaluate(script)
        assert not self.state["failure"], self.state["failure"]
        return self.state

    def _count(self, events=1):
        self.seen[self.state["screen"]] += events

    def _jump(self, ms):
        self._count()
        return self._look(f"() => monkey.jump({ms})")

    def _check_any_finished_run(self):
        link = self.state["screen"] == "over" and self.state.get("link")
        if link and link not in self._links:
            self._links.append(link)
            replayed = headless.replay(link)
            # The monkey can outpace any hands, and then its link is called a program's.
            assert replayed.pop("standing") in (self.state["standing"], "program")
            assert {field: self.state[field] for field in replayed} == replayed
            self.checked["replays"] += 1

    def _set_key(self, code, *, down):
        self._count()
        (self.page.keyboard.down if down else self.page.keyboard.up)(code)
        (self._keys_down.add if down else self._keys_down.discard)(code)

    def _type(self, codes):
        for code in codes.split():
            self._set_key(code, down=True)
            self._set_key(code, down=False)

    def _lift(self, finger):
        if finger in self._fingers_down:
            self._count()
            self._fingers.up(finger)
            self._fingers_down.remove(finger)

    def _land(self, x, y):
        finger = self.random.randrange(2)
        self._lift(finger)
        self._count()
        self._fingers.down(x, y, finger)
        self._fingers_down.add(finger)
        return finger

    def _let_go(self):
        for code in sorted(self._keys_down):
            self._set_key(code, down=False)
        if self._fingers_down:
            self._count()
            self._fingers.cancel()
            self._fingers_down.clear()

    def _anywhere(self):
        size = self.page.viewport_size
        return self.random.uniform(0, size["width"]), self.random.uniform(0, size["height"])

    def _a_control(self):
        return self.page.evaluate("(fraction) => monkey.aim(fraction)", self.random.random())

    def make_progress(self):
        for _ in range(3):
            self._type(self.random.choice(PROGRESS[self.state.get("game", "drop")]))

    def key(self):
        if len(self._keys_down) > 2:
            self._set_key(self.random.choice(sorted(self._keys_down)), down=False)
        self._set_key(self.random.choice(REAL_KEYS), down=self.random.random() < 0.7)

    def stroke(self):
        pick, finger = self.random, self._land(*self._anywhere())
        self._count(2)
        self._fingers.move(pick.gauss(0, 80), pick.gauss(0, 150), 16, finger, steps=2)
        if pick.random() < 0.8:
            self._lift(finger)

    def touch_a_control(self):
        finger = self._land(*self._a_control())
        if self.random.random() < 0.8:
            self._lift(finger)

    def click(self):
        spot = self._a_control() if self.random.random() < 0.7 else self._anywhere()
        self._count(2)
        self.page.mouse.click(*spot, button=self.random.choice(("left", "left", "left", "right")))

    def navigate(self):
        places = self.random.choice((PLAY, PLAY, PLAY, PAGES, self._links or PLAY))
        self._count()
        go(self.page, self.random.choice(places))

    def go_back(self):
        self._count()
        self.page.evaluate("() => { if (history.state?.inside) history.back(); }")

    def resize(self):
        width, height = self.random.choice(SIZES)
        self._count()
        self.page.set_viewport_size({"width": width, "height": height})

    def jump_the_clock(self):
        self._jump(self.random.choice(JUMPS_MS))

    def blur(self):
        """The page never hears the keys come up, yet none may stay held."""
        self._count()
        self.page.evaluate("() => monkey.blur()")
        self._let_go()
        self.page.evaluate("() => monkey.focus()")
        if self._look()["screen"] == "paused":
            self._type("KeyP")
            self._jump(1500)
        self.let_go()

    def let_go(self):
        """With everything released, no button looks pressed and no piece moves by itself."""
        self._let_go()
        state = self._jump(0)
        assert not state["pressed"]
        if state["screen"] != "playing" or state["asking"]:
            return
        if state["game"] == "doku":
            self._expect_unchanged(state, "cells")
            return
        # A stuck key may have the piece against a wall already, so watch a new one.
        self._type("Space")
        fresh = self._look()
        if fresh["screen"] == "playing" and fresh["pieces"] == state["pieces"] + 1:
            self._expect_unchanged(fresh, "score")  # a soft drop scores

    def _expect_unchanged(self, before, field):
        after = self._jump(400)
        if all(after.get(same) == before[same] for same in ("address", "screen", "pieces")):
            assert after[field] == before[field]
            assert after["game"] == "doku" or all(x in SPAWN_COLUMNS for x, _ in after["cells"])
            self.checked["releases"] += 1

    def reload(self):
        """A run in progress must come back as it was."""
        self._let_go()
        self._jump(0)
        before = self._look("() => monkey.stopClock()")
        self._count()
        self.page.reload()
        wait_until_ready(self.page)
        if before["screen"] not in LIVE or not before["pieces"]:
            return
        if before["address"].endswith("/daily"):  # which by now may mean another day's
            go(self.page, f"{before['address']}/{date.fromisoformat(str(before['seed']))}")
        after = self._look()
        assert [after.get(field) for field in KEPT] == [before.get(field) for field in KEPT]
        self.checked["reloads"] += 1

    DEEDS = {  # noqa: RUF012
        make_progress: 200,
        key: 150,
        stroke: 50,
        touch_a_control: 50,
        click: 50,
        navigate: 8,
        go_back: 3,
        resize: 10,
        jump_the_clock: 10,
        blur: 10,
        let_go: 15,
        reload: 4,
    }
