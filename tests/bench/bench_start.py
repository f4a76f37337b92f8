"""How soon the games are ready and how much comes first, against stock Pyodide on an empty page.

Every visit starts a browser of its own, so a later visit has only what the first left on disk.
"""

import shutil
from collections import defaultdict
from contextlib import contextmanager
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from typing import NamedTuple

from tests.bench.harness import FLAGS, Row
from tests.browser.conftest import DESKTOP
from tests.browser.support import snapshots
from tests.browser.support.player import go, press, state
from tests.browser.support.site_host import SiteHost
from tests.browser.support.weight import MOST_BYTES, bytes_sent
from tools.machine.chromium import ensure_chromium
from tools.paths import PYODIDE

STOCK_PAGE = """<!doctype html>
<link rel="icon" href="data:,">
<script type="module">
  import { loadPyodide } from "./pyodide.mjs";
  await loadPyodide();
  document.documentElement.toggleAttribute("data-ready", true);
</script>"""

NOTE_READY = """window.readyAt = new Promise((resolve) => {
  new MutationObserver(() => resolve(performance.now()))
    .observe(document, { subtree: true, attributeFilter: ["data-ready"] });
})"""
# Nothing of the page is painted before a waiting run's picture, so this is when that is on screen.
PAINTED_AT = """new Promise((resolve) => new PerformanceObserver((list) => {
  for (const entry of list.getEntriesByName("first-contentful-paint")) resolve(entry.startTime);
}).observe({ type: "paint", buffered: true }))"""
# With a key at every frame: the times between frames until the snapshot is made, and as many after.
PLAY_WHILE_IT_IS_MADE = f"""async () => {{
  let presses = 0;
  const frame = () => {{
    const [code, began] = [presses++ % 2 ? "ArrowLeft" : "ArrowRight", performance.now()];
    for (const type of ["keydown", "keyup"]) dispatchEvent(new KeyboardEvent(type, {{ code }}));
    return new Promise(requestAnimationFrame).then(() => performance.now() - began);
  }};
  const [during, after] = [[], []];
  while (!({snapshots.IS_OFFLINE_READY})) await frame();
  let isMade = false;
  {snapshots.SNAPSHOTS_BUILD}.then(() => {{ isMade = true; }});
  while (!isMade) during.push(await frame());
  while (after.length < during.length) after.push(await frame());
  return [during, after];
}}"""
SNAPSHOT_SIZE = (
    f"async () => (await (await (await {snapshots.SHELF}).match('snapshot')).blob()).size"
)
# Two mobile connections. Throughput is in bytes a second.
NETWORKS = {
    name: {"offline": False, "latency": ms, "downloadThroughput": rate, "uploadThroughput": rate}
    for name, ms, rate in (("fast 4G", 60, 9e6 / 8), ("slow 4G", 150, 1.6e6 / 8))
}
RUNS = {"BlockDoku": "#doku/classic", "Block Drop": "#drop/marathon"}


class Visit(NamedTuple):
    ready: float  # ms from the start of navigation
    painted: float | None
    fetched: list[str]


class Visits:
    """All that were made to one host, by kind."""

    def __init__(self, bench, host):
        self._bench, self.host = bench, host
        self.made = defaultdict(list)
        warm_up(host)

    def ready(self, kind):
        return median(visit.ready for visit in self.made[kind])

    def painted(self, kind):
        return median(visit.painted for visit in self.made[kind])

    def download(self):
        return bytes_sent(self.host, self.made["first"][0].fetched) / 1000

    @contextmanager
    def visit(self, kind, profile, route="", network=None):
        launch = self._bench.browser.browser_type.launch_persistent_context
        with launch(profile, executable_path=ensure_chromium(), args=FLAGS, **DESKTOP) as context:
            context.add_init_script(NOTE_READY)
            [page] = context.pages
            page.wait_for_timeout(500)  # for the browser to finish starting
            if network:
                devtools = context.new_cdp_session(page)
                devtools.send("Network.enable")
                devtools.send("Network.emulateNetworkConditions", network)
            self.host.requests.clear()
            page.goto(self.host.url + route, wait_until="commit")
            ready_at = page.evaluate("readyAt")
            fetched = list(self.host.requests)
            assert kind.startswith("first") or not any(path.endswith(".wasm") for path in fetched)
            painted_at = page.evaluate(PAINTED_AT) if self.host is self._bench.host else None
            self.made[kind].append(Visit(ready_at, painted_at, fetched))
            yield page


def rows(bench):
    during, after = [], []
    with stock_host() as host:
        ours, stock = Visits(bench, bench.host), Visits(bench, host)
        for number in range(10 if bench.long else 2):
            # A second visit and a third find different caches, so the games take turns at each.
            games = sorted(RUNS, reverse=bool(number % 2))
            with TemporaryDirectory() as profile, TemporaryDirectory() as stocks_profile:
                with ours.visit("first", profile) as page:
                    gaps, size = leave_a_run_of_each_game(page), page.evaluate(SNAPSHOT_SIZE)
                    during, after = during + gaps[0], after + gaps[1]
                with stock.visit("first", stocks_profile):
                    pass
                for game in games:
                    with ours.visit(game, profile, RUNS[game]) as page:
                        check_the_return(page)
                    with stock.visit("later", stocks_profile):
                        pass
        for name, network in NETWORKS.items():
            for visits in (ours, stock) * (3 if bench.long else 1):
                with (
                    TemporaryDirectory() as profile,
                    visits.visit(f"first, {name}", profile, "", network),
                ):
                    pass
        sizes = ours.download(), "kB", stock.download()

    later = stock.ready("later")
    yield ratio_row("First visit, against stock", ours.ready("first"), stock.ready("first"), 0.42)
    for name in NETWORKS:
        times = (visits.ready(f"first, {name}") for visits in (ours, stock))
        yield ratio_row(f"First visit on {name}, against stock", *times, 0.5)
    yield ratio_row(
        "Start page painted, against ready", ours.painted("first"), ours.ready("first"), 1
    )
    for game in RUNS:
        yield ratio_row(f"Saved run of {game}: ready, against stock", ours.ready(game), later, 0.2)
        yield ratio_row(f"Saved run of {game}: on screen", ours.painted(game), later, 0.1)
    yield Row("Download before play, against stock", *sizes, at_most=MOST_BYTES / 1000)
    yield Row("The snapshot, as stored", size / 1000, "kB")
    slowest = [quantiles(gaps, n=100)[-1] for gaps in (during, after)]
    yield Row(
        "BlockDoku’s frames while it is made, 99th percentile",
        slowest[0],
        "ms",
        slowest[1],
    )


def ratio_row(what, ms, baseline, goal):
    return Row(what, ms, "ms", baseline, at_most=goal, goal_is_ratio=True)


def leave_a_run_of_each_game(page):
    go(page, RUNS["BlockDoku"])
    press(page, "Enter Digit1 Enter Digit2")
    gaps = page.evaluate(PLAY_WHILE_IT_IS_MADE)
    go(page, RUNS["Block Drop"])
    press(page, "Enter Space Space Space")
    assert state(page)["pieces"]
    page.evaluate("dispatchEvent(new Event('blur'))")  # closing the browser kills the page unheard
    return gaps


def check_the_return(page):
    assert page.get_attribute("html", "data-opening") == "picture"
    assert (snapshots.how_started(page), state(page)["pieces"] > 0) == ("snapshot", True)
    assert snapshots.has_snapshot(page)


def warm_up(host):
    """The server gzips each file the first time, and that wait is not the page's."""
    files = [path for path in host.folder.rglob("*") if path.suffix in (".wasm", ".js", ".mjs")]
    bytes_sent(host, [path.relative_to(host.folder).as_posix() for path in files])


@contextmanager
def stock_host():
    with TemporaryDirectory() as folder:
        shutil.copytree(PYODIDE, folder, dirs_exist_ok=True)
        Path(folder, "index.html").write_text(STOCK_PAGE, encoding="utf-8")
        host = SiteHost(Path(folder))
        try:
            yield host
        finally:
            host.stop()
