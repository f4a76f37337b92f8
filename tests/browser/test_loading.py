"""Loading ends in a game or in a message that says what to do, never in an endless wait."""

import json
import re
import subprocess

import pytest
from playwright.sync_api import expect

from game import __version__
from tests.browser.support.site_host import Dribbled, altered, cut, missing, mistyped, stalled
from tests.browser.support.stand_ins import with_devices
from tools.paths import WEB
from tools.process import node_tool

WASM, STDLIB, WHEEL, MODULE = "python-*.wasm", "stdlib-*.zip", "game-*.whl", "emscripten-*.js"
SCRIPT, STYLESHEET = "main-*.js", "main-*.css"
DID_NOT_LOAD = "Part of Blockyard did not load"
WRONG_TYPE = "Blockyard got the wrong file"
COULD_NOT_START = "Blockyard could not start"
STALLED = "Loading is taking too long"

CARD_IN_VIEW = """() => {
    const title = document.querySelector("#failure h1");
    if (!title) return "";
    const { top, bottom, height } = title.getBoundingClientRect();
    const isInView = height > 0 && top >= 0 && bottom <= innerHeight;
    const isAlone = document.getElementById("loading")?.hidden;
    return isInView && isAlone ? document.getElementById("failure").innerText.trim() : "";
}"""
COUNT_ARRIVALS = """{
    const { send } = XMLHttpRequest.prototype;
    window.arrivals = 0;
    XMLHttpRequest.prototype.send = function () {
        this.addEventListener("progress", () => arrivals++);
        send.call(this);
    };
}"""

halved = altered(lambda content: content[: len(content) // 2])
zeroed = altered(lambda content: bytes(len(content)))


def expect_failure(page, title, *, retry):
    expect(page.locator("#failure h1")).to_have_text(title)
    expect(page.locator("#failure h1")).to_be_in_viewport()
    expect(page.get_by_role("button", name="Retry")).to_be_visible(visible=retry)
    expect(page.locator("#loading")).to_be_hidden()


def expect_ready(page):
    expect(page.locator("html[data-ready]")).to_be_attached()
    expect(page.locator("#failure")).to_be_hidden()


def install_clock(page):
    page.clock.install()


def test_a_slow_file_holds_up_no_other_and_progress_counts_its_bytes(open_page, host):
    host.faults[WASM] = stalled
    page = open_page(ready=False)
    expect(page.locator("#runtime")).to_be_attached()
    assets = json.loads(page.text_content("#runtime"))["assets"]
    others = sum(asset["size"] for name, asset in assets.items() if name != "python")
    expect(page.locator("#loading progress")).to_be_visible()
    page.wait_for_function(
        "bytes => document.querySelector('#loading progress').value > bytes", arg=others
    )
    assert page.evaluate("document.querySelector('#loading progress').position") < 1
    assert {asset["url"] for asset in assets.values()} <= set(host.requests)
    host.resume.set()
    expect_ready(page)
    assert page.evaluate("document.querySelector('#loading progress').position") == 1


@pytest.mark.parametrize(
    ("file", "fault", "title"),
    [
        *[(file, missing, DID_NOT_LOAD) for file in (WASM, WHEEL, MODULE, SCRIPT, STYLESHEET)],
        *[(file, cut, DID_NOT_LOAD) for file in (WASM, STDLIB, MODULE, SCRIPT)],
        *[(file, halved, DID_NOT_LOAD) for file in (WASM, WHEEL)],
        *[(file, mistyped, WRONG_TYPE) for file in (WASM, STDLIB)],
        *[(file, mistyped, DID_NOT_LOAD) for file in (MODULE, SCRIPT, STYLESHEET)],
        *[(file, zeroed, COULD_NOT_START) for file in (WASM, STDLIB, WHEEL, SCRIPT)],
    ],
)
def test_a_bad_file_gets_a_message(open_page, host, file, fault, title):
    host.faults[file] = fault
    expect_failure(open_page(ready=False, broken=True), title, retry=True)


@pytest.mark.parametrize("fault", [missing, halved])
def test_the_message_names_the_file_and_retry_recovers(open_page, host, fault):
    host.faults[WHEEL] = fault
    page = open_page(ready=False, broken=True)
    expect(page.locator("#failure textarea")).to_have_value(re.compile(r"game-\w+\.whl"))
    host.faults.clear()
    page.get_by_role("button", name="Retry").click()
    expect_ready(page)


@pytest.mark.parametrize("file", [WASM, MODULE, SCRIPT, STYLESHEET])
def test_a_stalled_file_gets_a_message(open_page, host, file):
    host.faults[file] = stalled
    page = open_page(ready=False, broken=True, prepare=install_clock)
    expect(page.locator("#failure")).to_be_attached()
    # Each byte still on its way takes the card back, so one round may not be enough.
    for _ in range(50):
        page.clock.run_for(31_000)
        if card := page.evaluate(CARD_IN_VIEW):
            break
    assert card.startswith(STALLED)
    assert card.endswith("Retry")


@pytest.mark.parametrize("file", [SCRIPT, MODULE])
def test_a_slow_script_is_no_stall_and_a_stall_that_ends_is_taken_back(open_page, host, file):
    def prepare(page):
        install_clock(page)
        page.add_init_script(COUNT_ARRIVALS)

    host.faults[file] = script = Dribbled(parts=3)
    page = open_page(ready=False, prepare=prepare)
    expect(page.locator("#loading progress")).to_be_visible()
    if file == MODULE:
        assets = json.loads(page.text_content("#runtime"))["assets"]
        others = sum(asset["size"] for name, asset in assets.items() if name != "emscripten")
        expect(page.locator("#loading progress")).to_have_js_property("value", others)
    page.clock.run_for(16_000)
    for _ in range(2):
        before = page.evaluate("arrivals")
        script.send_part()
        page.wait_for_function("before => arrivals > before", arg=before)
        page.clock.run_for(16_000)
        assert page.locator("#failure").is_hidden()
        assert page.locator("#loading progress").is_visible()
    page.clock.run_for(31_000)
    expect_failure(page, STALLED, retry=True)
    script.send_part()
    expect_ready(page)


def test_time_spent_asleep_is_not_a_stall(open_page, host):
    host.faults[WHEEL] = stalled
    page = open_page(ready=False, prepare=install_clock)
    expect(page.locator("#loading")).to_be_visible()
    page.clock.fast_forward("10:00")
    host.resume.set()
    expect_ready(page)
    page.clock.run_for(31_000)
    expect_ready(page)


def test_wasm_that_cannot_be_instantiated_gets_a_message(open_page):
    no_memory = """
        const { instantiate } = WebAssembly;
        WebAssembly.instantiate = (module, imports) =>
          imports?.env ? Promise.reject(new RangeError("No memory")) : instantiate(module, imports);
    """
    page = open_page(ready=False, broken=True, prepare=lambda page: page.add_init_script(no_memory))
    expect_failure(page, COULD_NOT_START, retry=True)


@pytest.mark.parametrize("feature", ["window.WebAssembly", "WebAssembly.Tag"])
def test_an_old_browser_is_told_so_and_spared_the_download(open_page, host, feature):
    page = open_page(
        ready=False, broken=True, prepare=lambda page: page.add_init_script(f"delete {feature}")
    )
    expect_failure(page, "This browser cannot run Blockyard", retry=False)
    page.wait_for_load_state()
    assert not [path for path in host.requests if path.endswith(".wasm")]


def test_a_page_opened_as_a_file_says_how_to_serve_it(browser, site_folder):
    with browser.new_page() as page:
        page.goto((site_folder / "index.html").as_uri())
        expect_failure(page, "Blockyard needs a web server", retry=False)
        expect(page.locator("#failure p")).to_contain_text("python3 build.py serve")


def test_without_javascript_the_page_asks_for_it(open_page):
    page = open_page(ready=False, java_script_enabled=False)
    expect(page.locator("noscript h1")).to_be_visible()
    expect(page.locator("#loading")).to_be_hidden()


def test_a_python_error_gets_a_report_to_copy(open_page, host):
    """Runs the real loader and crash card, with a script that stands in for a faulty game."""
    script = bundle_text("""
        import { showCrash } from "./src/runtime/crash.js";
        import { loadPython } from "./src/runtime/load.js";
        const pyodide = await loadPython();
        document.documentElement.dataset.ready = "";
        try {
          pyodide.runPython("import json; json.lods(b'{}')");
        } catch (error) {
          showCrash(error, "while testing");
        }
    """)
    host.faults[SCRIPT] = altered(lambda _: script)
    page = open_page(ready=False, prepare=with_devices("sharing"))
    page.get_by_role("button", name="Copy").click()
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    [report] = page.evaluate("copied")
    for part in ("Traceback", "Did you mean: 'loads'?", __version__, "Mozilla/", "while testing"):
        assert part in report
    with page.expect_event("load"):
        page.get_by_role("button", name="Reload").click()


def bundle_text(source):
    command = [node_tool("esbuild"), "--bundle", "--format=esm"]
    return subprocess.check_output(command, input=source.encode(), cwd=WEB)
