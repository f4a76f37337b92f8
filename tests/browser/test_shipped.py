"""The site is small, and still has what Python needs on a bad day."""

from tests.browser.support.in_page import catch_pyodide, run_python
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


def test_a_first_visit_downloads_little_enough(open_page, host):
    open_page()
    assert [path for path in host.requests if path.endswith(".wasm")]
    assert bytes_sent(host, host.requests) <= MOST_BYTES


def test_errors_are_reported_in_full_with_the_shipped_library(open_page):
    reports = run_python(open_page(prepare=catch_pyodide), REPORTS, mistakes=list(MISTAKES))
    for report, expected in zip(reports, MISTAKES.values(), strict=True):
        assert expected in report
        assert "ModuleNotFoundError" not in report
