"""How soon the games are ready and how much comes first, against stock Pyodide on an empty page.

Every visit starts a browser of its own, so a later visit has only what the first left on disk.
"""

import shutil
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from tests.bench.harness import FLAGS, Row
from tests.browser.conftest import DESKTOP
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
PAINTED_AT = "performance.getEntriesByName('first-contentful-paint')[0]?.startTime"


class Visit(NamedTuple):
    ready: float  # ms from the start of navigation
    painted: float | None
    fetched: list[str]


def rows(bench):
    with stock_host() as stock:
        for host in (bench.host, stock):
            warm_up(host)
        rounds = [
            two_visits(bench, bench.host) + two_visits(bench, stock)
            for _ in range(9 if bench.long else 3)
        ]
        first, later, stock_first, stock_later = zip(*rounds, strict=True)
        size = bytes_sent(bench.host, first[0].fetched)
        stock_size = bytes_sent(stock, stock_first[0].fetched)
    downloaded = [path for visit in later + stock_later for path in visit.fetched]
    assert not [path for path in downloaded if path.endswith(".wasm")], "A cache went unused"

    half = {"at_most": 0.5, "goal_is_ratio": True}
    yield Row("First visit, against stock", ready(first), "ms", ready(stock_first), **half)
    yield Row("Later visit, against stock cached", ready(later), "ms", ready(stock_later), **half)
    yield Row(
        "Download before play, against stock",
        size / 1000,
        "kB",
        stock_size / 1000,
        at_most=MOST_BYTES / 1000,
    )
    painted = median(visit.painted for visit in first)
    yield Row(
        "Start page painted, against ready",
        painted,
        "ms",
        ready(first),
        at_most=1,
        goal_is_ratio=True,
    )


def warm_up(host):
    """The server gzips each file the first time, and that wait is not the page's."""
    files = [path for path in host.folder.rglob("*") if path.suffix in (".wasm", ".js", ".mjs")]
    bytes_sent(host, [path.relative_to(host.folder).as_posix() for path in files])


def ready(visits):
    return median(visit.ready for visit in visits)


def two_visits(bench, host):
    with TemporaryDirectory() as profile:
        return [visit(bench, host, profile) for _ in ("first", "later")]


def visit(bench, host, profile):
    launch = bench.browser.browser_type.launch_persistent_context
    with launch(profile, executable_path=ensure_chromium(), args=FLAGS, **DESKTOP) as context:
        context.add_init_script(NOTE_READY)
        [page] = context.pages
        page.wait_for_timeout(500)  # for the browser to finish starting
        host.requests.clear()
        page.goto(host.url, wait_until="commit")
        ready_at = page.evaluate("readyAt")
        fetched = list(host.requests)
        if host is bench.host:
            page.get_by_text("Ready to play offline").wait_for()
        return Visit(ready_at, page.evaluate(PAINTED_AT), fetched)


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
