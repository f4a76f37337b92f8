"""Collected only with `--all-browsers`."""

import json
import shutil
from pathlib import Path

import pytest

from game.cli.listing import WORKER
from tests.browser.other_engines.drivers import firefox, webkit
from tests.browser.other_engines.visitor import SeleniumVisitor
from tests.browser.support.extras import FROM_THE_EXTRAS, USE_THE_EXTRAS
from tests.browser.support.in_page import CATCH_PYODIDE, RUN
from tests.browser.support.player import FIX_THE_SEED
from tests.browser.support.site_host import SiteHost
from tests.browser.support.smoke import SmokeRun
from tools.machine.other_browsers import ensure_other_browsers
from tools.site.worker import service_worker

WITNESS = Path(__file__).with_name("witness.js").read_text(encoding="utf-8")


@pytest.fixture
def host(site_folder, tmp_path):
    """A copy of the site with one more script, which fixes the seed and notes errors.

    WebKit's driver can neither run a script before the page's own nor read the console.
    """
    site = shutil.copytree(site_folder, tmp_path / "site")
    (site / "witness.js").write_text(WITNESS + FIX_THE_SEED + CATCH_PYODIDE, encoding="utf-8")
    index = site / "index.html"
    witness = b'<script src="witness.js"></script>'
    index.write_bytes(index.read_bytes().replace(b"<script", witness + b"<script", 1))

    (site / WORKER).unlink()
    paths = filter(Path.is_file, site.rglob("*"))
    files = {path.relative_to(site).as_posix(): path.read_bytes() for path in paths}
    (site / WORKER).write_text(service_worker(files), encoding="utf-8")

    site_host = SiteHost(site)
    yield site_host
    site_host.stop()


@pytest.mark.parametrize("engine", [firefox, webkit])
def test_the_smoke_run(engine, host, tmp_path):
    with engine(ensure_other_browsers(), tmp_path / "browser.log") as driver:
        visitor = SeleniumVisitor(driver, host.url)
        visitor.open("")
        visitor.evaluate("console.error('the witness is listening')")
        SmokeRun(visitor).run()
        assert json.loads(visitor.evaluate("sessionStorage.errors")) == ["the witness is listening"]
        host.stop()
        result = visitor.evaluate(f"({RUN})({json.dumps([USE_THE_EXTRAS, '{}'])})")
        assert json.loads(result) == FROM_THE_EXTRAS
