"""The longest frame on every screen, with the usual amount of data and with ten times as much.

A frame's length is the time between two animation frames, so it is 17 ms when nothing holds it up.
The page starts without a snapshot, as on a first visit, and is given two seconds to warm up.
"""

import time
from contextlib import contextmanager
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

from game.app.storage import links
from game.app.storage.slots import slot_at
from game.app.transfer import export_file
from game.kit.core.goal import Goal
from game.kit.core.start import Position
from game.kit.core.thinking import answer
from tests.bench.harness import Row
from tests.browser.support.in_page import catch_pyodide
from tests.browser.support.player import button, go, press, wait_for_screen
from tests.support.lifetime import storage_after
from tests.support.long_runs import link_of, long_match, long_solo_run, storage_with, wiring_on

LONGEST_FRAME_MS = 100
# The usual amounts.
RUNS, IMPORTED_RUNS, IMPORTED_MATCHES = 2000, 500, 50
PIECES, PIECES_IN_A_MATCH, PIECES_IN_THE_EDITOR = 540, 360, 6
PASTED_CHARACTERS, ADDRESS_CHARACTERS = 500_000, 180_000
LONGEST_WATCH_SECONDS = 4  # of thinking that goes on and on, such as a long review

PAGES = {
    "The start page and the games' pages": ["doku", "drop", ""],
    "Help, Settings and Licences": [
        *("help/doku", "help/drop", "settings", "buttons/drop", "players/drop", "licences")
    ],
    "Records": ["records/drop/marathon", "records/doku/daily", "records/drop/versus"],
    "Start cards": [
        *("doku/classic", "doku/daily", "drop/marathon", "drop/daily", "drop/versus"),
        *("drop/duo", "drop/custom", "drop/openers", "drop/trainer"),
    ],
    "Puzzles and editors": [
        *("puzzles/doku", "puzzles/doku/fit", "puzzle/doku-sweep-1", "editor/doku"),
        *("puzzles/drop", "puzzles/drop/spin-singles", "puzzle/drop-basics-6", "editor/drop"),
    ],
}

WATCH_FRAMES = """{
  let last = performance.now();
  const frame = () => {
    const now = performance.now();
    window.longestFrame = Math.max(window.longestFrame ?? 0, now - last);
    last = now;
    requestAnimationFrame(frame);
  };
  requestAnimationFrame(frame);
}"""
A_LONG_ADDRESS = "A very long address"
GO_FAR = "length => { longestFrame = 0; location.hash = 'replay/' + 'A'.repeat(length) }"
SHOWS = """([value, pattern]) => new RegExp(pattern).test(
  document.querySelector(`[data-text=${value}], [data-list=${value}]`).textContent)"""
FIND_JOBS = """() => {
  window.jobs = caughtPyodide.runPython(`
import gc
from game.app.shell import Shell
next(it for it in gc.get_objects() if isinstance(it, Shell)).wiring.jobs._jobs`);
}"""


class Walk:
    """One page, and the longest frame of each thing that was done in it."""

    def __init__(self, bench, storage, frames):
        def prepare(page):
            catch_pyodide(page)
            page.add_init_script(WATCH_FRAMES)
            items = {f"blockyard:{name}": text for name, text in storage.items()}
            page.add_init_script(f"Object.assign(localStorage, {items!r})")

        self.page = bench.page(prepare=prepare, permissions=["clipboard-read", "clipboard-write"])
        self.page.evaluate(FIND_JOBS)
        self._frames = frames
        with self.timing("The first two seconds"):
            self.page.wait_for_timeout(1400)

    @contextmanager
    def timing(self, what):
        self.page.wait_for_timeout(100)
        self.page.evaluate("longestFrame = 0")
        yield
        self.settle(LONGEST_WATCH_SECONDS)
        self.page.wait_for_timeout(600)  # the next visit's picture is drawn after half a second
        self._frames[what] = max(self._frames.get(what, 0), self.page.evaluate("longestFrame"))

    def settle(self, seconds=600):
        """Wait until Python has no more thinking to do, or for that long."""
        end = time.monotonic() + seconds
        self.page.wait_for_timeout(50)
        while self.page.evaluate("jobs.length") and time.monotonic() < end:
            self.page.wait_for_timeout(50)

    def open(self, what, address):
        with self.timing(what):
            go(self.page, address)

    def click(self, what, action):
        with self.timing(what):
            button(self.page, action).first.click()

    def paste(self, what, text):
        self.page.evaluate("text => navigator.clipboard.writeText(text)", text)
        self.page.locator("[data-replaced]:visible").click()
        with self.timing(what):
            self.page.keyboard.press("ControlOrMeta+V")

    def pick_file(self, path):
        self.page.locator("label:visible input[type=file]").set_input_files(path)


def every_page(walk):
    for what, addresses in PAGES.items():
        for address in addresses:
            walk.open(what, address)


def a_replay(walk, name, run):
    page = walk.page
    with walk.timing(f"{name}: opening the replay"):
        go(page, link_of(run))
        page.wait_for_function("() => blockyard.state().replay", polling=200, timeout=0)
    with walk.timing(f"{name}: seeking"):
        page.locator("[data-entry=position]:visible").fill(str(run.pieces - 2))
    walk.click(f"{name}: the review", "review")
    walk.click(f"{name}: More", "more")
    walk.click(f"{name}: Share", "share")
    with walk.timing(f"{name}: Copy as fumen"):
        button(page, "copy").click()
        walk.settle()
    walk.click(f"{name}: playing on from the replay", "branch")


def a_saved_run(walk):
    page = walk.page
    walk.open("A saved run: opening it", "drop/practice")
    with walk.timing("A saved run: a piece, and undo"):
        press(page, "Enter")
        wait_for_screen(page, "playing")
        press(page, "Space KeyU KeyU Escape")
    button(page, "end").click()
    walk.click("A saved run: its final card", "yes")
    walk.click("A saved run: the details", "details")


def a_result(walk, storage):
    [key, *_] = wiring_on(storage).records.shelf.keys(slot_at("drop/versus-2"))
    walk.open("A match: its result", f"result/drop/versus-2/{key}")


def too_much_text(walk, size):
    with walk.timing(A_LONG_ADDRESS):
        walk.page.evaluate(GO_FAR, ADDRESS_CHARACTERS * size)
    go(walk.page, "editor/drop")
    button(walk.page, "more").click()
    walk.paste("Pasting too much", "v115@" + "A" * PASTED_CHARACTERS * size)


def the_verdict(walk, size):
    """Return the seconds until the editor stops checking a position that is too open to decide."""
    queue = "".join(islice(cycle("SZOTSZLJ"), PIECES_IN_THE_EDITOR * size))
    position = Position(["X.X.X..X.X"] * 4, queue, goal=Goal("spin", 3))
    address = links.of_position(slot_at("drop/position").start(0)._replace(position=position))
    with walk.timing("The editor's verdict"):
        return seconds_until(walk, lambda: go(walk.page, address), "verdict", "^This ")


def an_import(walk, what, storage):
    """Return the seconds until the records are there."""
    go(walk.page, "settings")
    with TemporaryDirectory() as folder:
        path = Path(folder, export_file.FILE_NAME)
        path.write_text(answer(export_file.write(wiring_on(storage).records)), encoding="utf-8")
        with walk.timing(what):
            return seconds_until(walk, lambda: walk.pick_file(path), "notices", "games were added")


def seconds_until(walk, act, value, pattern):
    """Playwright's own search for a text would take long frames, so only one element is read."""
    began = time.monotonic()
    act()
    walk.page.wait_for_function(SHOWS, arg=[value, pattern], polling=50, timeout=0)
    return time.monotonic() - began


def data_of(size):
    practice, match = long_solo_run(PIECES * size), long_match(PIECES_IN_A_MATCH * size, level=2)
    matches = [long_match(120, level) for level in range(1, 9)]
    return (
        practice,
        match,
        storage_with([match], [practice], storage_after(RUNS * size)),
        storage_after(IMPORTED_RUNS * size),
        storage_with(islice(cycle(matches), IMPORTED_MATCHES * size)),
    )


def measure(bench, size, data):
    """Return the longest frames in ms, and the waits in seconds, each by what was done."""
    frames, waits = {}, {}
    practice, match, storage, many_runs, many_matches = data
    walk = Walk(bench, storage, frames)
    every_page(walk)
    a_saved_run(walk)
    a_result(walk, storage)
    a_replay(walk, "A long run", practice)
    a_replay(walk, "A match", match)
    too_much_text(walk, size)
    waits["Waiting for the editor's verdict"] = the_verdict(walk, size)
    go(walk.page, "settings")
    with walk.timing("Export"), walk.page.expect_download():
        button(walk.page, "export").click()
    for what, items in ("runs", many_runs), ("matches", many_matches):
        bench.close_pages()
        seconds = an_import(Walk(bench, {}, frames), f"Importing {what}", items)
        waits[f"Waiting for imported {what}"] = seconds
    bench.close_pages()
    return frames, waits


def plain_page(bench):
    """The browser itself takes a long frame over a huge address, even with no script to read it."""
    page = bench.page("notices.txt", ready=False)
    page.wait_for_load_state()
    page.evaluate(WATCH_FRAMES)
    page.evaluate(GO_FAR, ADDRESS_CHARACTERS * 10)
    page.wait_for_timeout(2000)
    return page.evaluate("longestFrame")


def rows(bench):
    (usual_frames, usual_waits), (frames, waits) = (
        measure(bench, size, data_of(size)) for size in (1, 10)
    )
    address = max(frames.pop(A_LONG_ADDRESS), usual_frames[A_LONG_ADDRESS])
    yield Row(f"{A_LONG_ADDRESS}, against a page of plain text", address, "ms", plain_page(bench))
    for what, ms in frames.items():
        usual = usual_frames[what]
        yield Row(f"{what}, at 10× against 1×", ms, "ms", usual, at_most=LONGEST_FRAME_MS)
    for what, seconds in waits.items():
        yield Row(f"{what}, at 10× against 1×", seconds, "s", usual_waits[what])
