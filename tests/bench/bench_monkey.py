"""The monkeys, at length. A fault ends the benchmark with its traceback and seed."""

from collections import Counter

from tests.bench.harness import Row
from tests.browser.support import monkey as in_browser
from tests.support.monkey import Monkey

HEADLESS_EVENTS, HEADLESS_SEEDS = 1_000_000, range(100, 110)
BROWSER_EVENTS, BROWSER_SEEDS = 20_000, range(100, 108)
SHORT_SHARE = 50


def rows(bench):
    yield from _rows(bench, "Headless monkey", _headless, HEADLESS_EVENTS, HEADLESS_SEEDS)
    yield from _rows(bench, "Browser monkey", _in_browser, BROWSER_EVENTS, BROWSER_SEEDS)


def _rows(bench, name, play, goal, seeds):
    events = goal if bench.long else goal // SHORT_SHARE
    seen, checked = Counter(), Counter()
    for seed in seeds:
        print(f"{name}, seed {seed}", flush=True)
        monkey = play(bench, seed, events // len(seeds))
        seen += monkey.seen
        checked += monkey.checked
    short = not bench.long
    yield Row(f"{name}: events with no fault", seen.total(), at_least=events, short=short)
    yield Row(f"{name}: screens reached", len(seen), short=short)
    for kind, count in sorted(checked.items()):
        yield Row(f"{name}: {kind} checked", count, short=short)


def _headless(bench, seed, events):
    monkey = Monkey(seed)
    monkey.play(events)
    return monkey


def _in_browser(bench, seed, events):
    errors = []

    def prepare(page):
        in_browser.prepare(page)
        page.on("pageerror", errors.append)
        page.on("console", lambda said: said.type == "error" and errors.append(said.text))

    page = bench.page(phone=True, prepare=prepare, device_scale_factor=1)
    monkey = in_browser.BrowserMonkey(page, seed)
    monkey.play(events)
    bench.close_pages()
    assert not errors, errors
    return monkey
