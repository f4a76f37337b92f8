"""The site is small, and still has what Python needs on a bad day."""

from playwright.sync_api import expect

from tests.browser.support.extras import FROM_THE_EXTRAS, USE_THE_EXTRAS
from tests.browser.support.in_page import catch_pyodide, run_python
from tests.browser.support.site_host import missing
from tests.browser.support.snapshots import has_snapshot, how_started
from tests.browser.support.weight import MOST_BYTES, bytes_sent

REPORTS = r"""
import json, traceback
from game.kit.core.validation import parse_json

def report(mistake):
    try:
        exec(mistake, {"json": json, "parse_json": parse_json})
    except Exception:
        return traceback.format_exc()

[report(mistake) for mistake in mistakes]
"""
MISTAKES = {
    "parse_json('{')": 'game/kit/core/validation.py", line ',
    "json.loads(b'\\xef\\xbb\\xbf{')": "JSONDecodeError",
    "json.loads('{'.encode('utf-16'))": "JSONDecodeError",
    "b'\\xff'.decode()": "UnicodeDecodeError",
    "'é'.encode('ascii')": "UnicodeEncodeError",
    "json.lods": "Did you mean: 'loads'?",
    "whille True: '盤'": "SyntaxError",
    "raise ExceptionGroup('both', [KeyError(), OSError()])": "2 sub-exceptions",
}


def extras_in(requests):
    return [path for path in requests if "/extras-" in path]


def test_a_first_visit_downloads_little_enough(open_page, host):
    open_page()
    assert [path for path in host.requests if path.endswith(".wasm")]
    assert not extras_in(host.requests)
    assert bytes_sent(host, host.requests) <= MOST_BYTES


def test_errors_are_reported_in_full_with_the_shipped_library(open_page, host):
    host.faults["extras-*.wasm"] = missing
    reports = run_python(open_page(prepare=catch_pyodide), REPORTS, mistakes=list(MISTAKES))
    for report, expected in zip(reports, MISTAKES.values(), strict=True):
        assert expected in report
        assert "ModuleNotFoundError" not in report


def test_a_call_into_the_extras_downloads_them_once(open_page, host):
    page = open_page(prepare=catch_pyodide, broken=True)
    assert run_python(page, USE_THE_EXTRAS) == FROM_THE_EXTRAS
    assert len(extras_in(host.requests)) == 1


def test_the_extras_load_offline_after_a_start_from_the_snapshot(open_page, host):
    page = open_page(prepare=catch_pyodide, broken=True, worker=True)
    assert has_snapshot(page)
    host.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.reload()
    expect(page.locator("html[data-ready]")).to_be_attached()
    assert how_started(page) == "snapshot"
    assert run_python(page, USE_THE_EXTRAS) == FROM_THE_EXTRAS
