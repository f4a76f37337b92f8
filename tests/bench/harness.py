"""What a benchmark is made with. Each bench_*.py has a `rows(bench)` that yields `Row`s."""

import os
import platform
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from statistics import median
from typing import NamedTuple

from playwright.sync_api import sync_playwright

from tests.browser.conftest import CHROMIUM_FLAGS, DESKTOP, PHONE, WITHOUT_WORKER
from tests.browser.support.in_page import catch_pyodide, run_python
from tests.browser.support.site_host import SiteHost
from tools.machine.chromium import ensure_chromium

STOPWATCH = Path(__file__).with_name("stopwatch.py").read_text(encoding="utf-8")
# Players get optimised wasm, so the tests' shortcut is left out.
FLAGS = [flag for flag in CHROMIUM_FLAGS if "--liftoff-only" not in flag]


class Row(NamedTuple):
    what: str
    figure: float
    unit: str = ""
    baseline: float | None = None  # in the same unit, taken in the same run
    at_least: float | None = None
    at_most: float | None = None
    goal_is_ratio: bool = False  # the bounds are for figure ÷ baseline
    short: bool = False  # `--long` would measure more

    @property
    def ratio(self):
        return self.figure / self.baseline if self.baseline else None

    @property
    def met(self):
        """None if there is no goal."""
        if self.at_least is None and self.at_most is None:
            return None
        judged = self.ratio if self.goal_is_ratio else self.figure
        high_enough = self.at_least is None or judged >= self.at_least
        return high_enough and (self.at_most is None or judged <= self.at_most)


class Bench:
    def __init__(self, browser, host, long):
        self.browser = browser
        self.host = host
        self.long = long

    @property
    def setting(self):
        software = f"Chromium {self.browser.version}, CPython {platform.python_version()}"
        return f"{software}, {os.cpu_count()} cores"

    def page(self, route="", *, phone=False, ready=True, prepare=None, worker=False, **options):
        """The built site in a fresh context. The arguments are those of the tests' `open_page`."""
        context = self.browser.new_context(**(PHONE if phone else DESKTOP) | options)
        if not worker:
            context.add_init_script(WITHOUT_WORKER)
        page = context.new_page()
        if prepare:
            prepare(page)
        page.goto(self.host.url + route, wait_until="commit")
        if ready:
            page.wait_for_selector("html[data-ready]", state="attached")
        return page

    def python(self, code, **names):
        """The value of the code's last expression, run in the page's own Pyodide.

        It can use the `names`, which travel as JSON, and everything in stopwatch.py.
        """
        return run_python(self._python_page, f"{STOPWATCH}\n{code}", **names)

    def baseline(self):
        """The median ms that the page takes, just now, for a fixed pure-Python loop."""
        return median(self.python("[timed(fixed_loop) for _ in range(15)]"))

    def close_pages(self):
        vars(self).pop("_python_page", None)
        for context in self.browser.contexts:
            context.close()

    @cached_property
    def _python_page(self):
        return self.page(prepare=catch_pyodide)


@contextmanager
def open_bench(site, *, long):
    chromium, host = ensure_chromium(), SiteHost(site)
    try:
        with sync_playwright() as playwright:
            yield Bench(
                playwright.chromium.launch(executable_path=chromium, args=FLAGS), host, long
            )
    finally:
        host.stop()
