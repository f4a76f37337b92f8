"""Whether memory grows with play. Random keys go through the real bridge, run after run."""

from itertools import cycle
from pathlib import Path

from game.app.records.record import CHARTED
from tests.bench.harness import Row
from tests.browser.support.in_page import catch_pyodide, run_python

ARROWS = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"]
DROP = {"address": "drop/marathon", "keys": ARROWS[:3], "settle": "Space", "period": 70}
DOKU = {
    "address": "doku/classic",
    "keys": [*ARROWS, "KeyF", "Digit1", "Digit2", "Digit3", "KeyR"],
    "settle": "Enter",
    "period": 2,
}
ROUND = [DROP] * 9 + [DOKU]
# A mode's records fill up at first, which is no leak. Quick runs get that over with.
WARM_UP = [DROP | {"period": 2}] * CHARTED + [DROP, DOKU] * 2
FLAT = 1.05

PYTHON_BYTES = """
import gc, sys

def size():
    gc.collect()
    containers = gc.get_objects()
    unique = {id(it): it for it in containers + gc.get_referents(*containers)}
    return sum(map(sys.getsizeof, unique.values()))

size()
"""


def rows(bench):
    page = bench.page(prepare=prepare, ready=False, viewport={"width": 400, "height": 600})
    page.wait_for_function("() => window.blockyard", polling=100)
    # The page imports all its modules when it is first idle, which is no leak either.
    page.evaluate("new Promise(requestIdleCallback).then(() => {})")
    for run in WARM_UP:
        page.evaluate("pump.playRun", run)
    before = memory(page)

    wanted_frames, wanted_runs = (200_000, 200) if bench.long else (20_000, 20)
    page.evaluate("pump.frames = pump.proxies = 0")
    for runs, run in enumerate(cycle(ROUND), 1):
        page.evaluate("pump.playRun", run)
        frames = page.evaluate("pump.frames")
        if frames >= wanted_frames and runs >= wanted_runs and run is ROUND[-1]:
            break

    short = not bench.long
    what = f"Proxies made in {frames:,} frames and {runs} runs"
    yield Row(what, page.evaluate("pump.proxies"), at_most=0, short=short)
    for (what, unit), after in memory(page).items():
        yield Row(
            f"{what}, against before",
            after,
            unit,
            before[what, unit],
            at_most=FLAT,
            goal_is_ratio=True,
            short=short,
        )


def prepare(page):
    catch_pyodide(page)
    page.add_init_script(path=Path(__file__).with_name("pump.js"))


def memory(page):
    python_bytes = run_python(page, PYTHON_BYTES)
    devtools = page.context.new_cdp_session(page)
    devtools.send("HeapProfiler.collectGarbage")
    return {
        ("Python's objects", "kB"): python_bytes / 1000,
        ("Wasm memory", "kB"): page.evaluate("caughtPyodide._module.HEAP8.length") / 1000,
        ("JavaScript's heap", "kB"): devtools.send("Runtime.getHeapUsage")["usedSize"] / 1000,
        ("DOM nodes", ""): devtools.send("Memory.getDOMCounters")["nodes"],
    }
