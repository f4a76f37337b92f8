"""One visit is enough to play offline, and an update arrives whole or not at all."""

import shutil
import subprocess
import sys
from collections import Counter

import pytest
from playwright.sync_api import expect

from game import __version__
from game.cli.listing import read_listing
from tests.browser.support.player import button, press, state, wait_for_screen
from tests.browser.support.site_host import (
    LAN_NAME,
    NoFolderIndexHandler,
    PagesHandler,
    altered,
    cut,
    uncacheable,
)
from tests.browser.support.snapshots import has_snapshot, how_started
from tools.paths import NODE_MODULES, PYODIDE, ROOT

NEXT_VERSION = f"{__version__}.post1"
WHEEL = "game-*.whl"

# Resolves with how the attempt to install ended. Coming back online makes the page look. A look can
# be merged with one of the browser's own, so the page looks until a worker installs.
LOOK_FOR_UPDATE = """async () => {
    const registration = await navigator.serviceWorker.ready;
    return new Promise((resolve) => {
        const look = () => registration.installing || dispatchEvent(new Event("online"));
        const looking = setInterval(look, 2000);
        registration.addEventListener("updatefound", () => {
            const worker = registration.installing;
            worker?.addEventListener("statechange", () => {
                clearInterval(looking);
                resolve(worker.state);
            });
        });
        look();
    });
}"""
NOTE_INSTALL = """{
    const register = navigator.serviceWorker.register.bind(navigator.serviceWorker);
    navigator.serviceWorker.register = async (url) => {
        const registration = await register(url);
        window.firstWorker ??= registration.installing;
        return registration;
    };
}"""
BOXES = "all => all.map((it) => it.getBoundingClientRect().toJSON())"
STORED_FILES = """async (name) => {
    const requests = await (await caches.open(name)).keys();
    return requests.map((request) => new URL(request.url).pathname);
}"""


@pytest.fixture
def next_site(tmp_path):
    """A real build of a copy of the project, in which the game has changed.

    Its folder has a name that trips up programs which take paths for URLs or stack traces.
    """
    project = tmp_path / "my games (2) é #1 100%"
    for folder in ("game", "languages", "requirements", "tools", "web"):
        shutil.copytree(ROOT / folder, project / folder, ignore=lambda *_: ["node_modules"])
    shutil.copy(ROOT / "LICENSE", project)
    # Node follows links, so Pyodide must really be in that folder.
    shutil.copytree(PYODIDE, project / PYODIDE.relative_to(ROOT))
    for shared in {*NODE_MODULES.iterdir(), ROOT / ".cache"} - {PYODIDE}:
        (project / shared.relative_to(ROOT)).symlink_to(shared)
    package = project / "game" / "__init__.py"
    package.write_text(package.read_text().replace(__version__, NEXT_VERSION))
    build = (
        "import pathlib, tools.site.assembly; tools.site.assembly.build_site(pathlib.Path('dist'))"
    )
    subprocess.run([sys.executable, "-c", build], cwd=project, check=True)
    return (project / "dist").resolve()


def ready_line(page):
    return page.get_by_text("Ready to play offline")


def update_offer(page):
    return page.get_by_role("button", name="Update to the new version")


def version(page):
    return page.get_attribute("meta[name=version]", "content")


def addresses(site):
    """The site's files as a browser asks for them. The link preview is not for players."""
    names = read_listing(site)
    return {it.removesuffix("index.html") for it in names if not it.startswith("assets/preview-")}


def stored_files(page, host):
    paths = page.evaluate(STORED_FILES, f"blockyard:{host.base_path}")
    return sorted(path.removeprefix(host.base_path) for path in paths)


def go_to(page, route):
    page.evaluate("route => { location.hash = route }", route)


def start_playing(page, route):
    go_to(page, route)
    button(page, "play").click()
    # A run that counts down has loaded all that it needs, so the count is not waited out.
    page.wait_for_function("() => ['countdown', 'playing'].includes(blockyard.state().screen)")


def drop_a_piece(page):
    pieces = state(page)["pieces"]
    press(page, "Space")
    page.wait_for_function("before => blockyard.state().pieces > before", arg=pieces)


def test_the_first_visit_downloads_each_file_once(open_page, host, site_folder):
    # As in a browser whose HTTP cache is too small for them.
    host.faults |= dict.fromkeys(["*.wasm", "*.zip", WHEEL], uncacheable)
    page = open_page(worker=True)
    games = page.locator(".games").bounding_box()
    expect(ready_line(page)).to_be_visible()
    assert Counter(host.requests) == Counter(addresses(site_folder))
    assert page.locator(".games").bounding_box() == games


def test_after_one_visit_the_installed_app_works_from_a_cold_start_with_no_server(
    open_page, host, tmp_path
):
    page = open_page(worker=True, profile=tmp_path)
    assert has_snapshot(page)
    devtools = page.context.new_cdp_session(page)
    assert devtools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
    devtools.send("Network.clearBrowserCache")
    page.context.close()
    host.stop()

    page = open_page("index.html?from=home", worker=True, profile=tmp_path, as_app=True)
    expect(ready_line(page)).to_be_visible()
    assert how_started(page) == "snapshot"
    assert page.evaluate("matchMedia('(display-mode: standalone)').matches")
    # Its window has no Back button, so no link may leave the page.
    assert page.locator("a[href]:not([href^='#'])").count() == 0
    for link, words in (("Settings", "Export"), ("Licences", "Mozilla Public")):
        page.get_by_role("link", name=link).click()
        expect(page.locator(".page:visible")).to_contain_text(words)
    for screen in ("settings", "menu"):
        button(page, "back").click()
        wait_for_screen(page, screen)
    links = []
    for game in ("#doku", "#drop"):
        go_to(page, game)
        wait_for_screen(page, "game")
        links += page.locator(".game-page a:visible").evaluate_all("all => all.map((a) => a.hash)")
    links = [link for link in links if link and not link.startswith("#puzzle/")]
    assert {"#doku/classic", "#drop/marathon", "#help/doku", "#help/drop"} <= set(links)
    for route in links:
        if route.startswith(("#help/", "#records/", "#puzzles/", "#editor/")):
            go_to(page, route)
            wait_for_screen(page, route[1:].partition("/")[0])
        else:
            start_playing(page, route)
        if route == "#puzzles/drop":
            page.get_by_role("link", name="Next puzzle Lesson 1").click()
            wait_for_screen(page, "playing")
            press(page, "ArrowRight ArrowRight ArrowRight Space")
            expect(page.get_by_text("First try", exact=True)).to_be_visible()
        if route == "#drop/marathon":
            drop_a_piece(page)
        if route == "#doku/classic":
            press(page, "Digit1 Enter")
            page.wait_for_function("() => blockyard.state().tray[0] === null")
        go_to(page, "")
        wait_for_screen(page, "menu")
    assert "Mozilla Public" in page.evaluate("fetch('notices.txt').then((it) => it.text())")


def test_ready_is_said_only_while_every_file_is_stored(open_page, host, site_folder):
    host.faults["notices.txt"] = cut
    page = open_page(worker=True, broken=True, prepare=lambda it: it.add_init_script(NOTE_INSTALL))
    page.wait_for_function("() => window.firstWorker?.state === 'redundant'")
    expect(ready_line(page)).to_be_hidden()

    host.faults.clear()
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(ready_line(page)).to_be_visible()

    host.faults["notices.txt"] = cut
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.evaluate("name => caches.delete(name)", f"blockyard:{host.base_path}")
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(ready_line(page)).to_be_hidden()

    host.faults.clear()
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(ready_line(page)).to_be_visible()
    assert stored_files(page, host) == sorted(addresses(site_folder) - {"sw.js"})


def test_an_update_on_github_pages_installs_whole_and_waits_for_each_tab(
    open_page, host, site_folder, next_site
):
    host.RequestHandlerClass = PagesHandler
    menu = open_page(worker=True, broken=True, viewport={"width": 375, "height": 553})
    expect(ready_line(menu)).to_be_visible()
    assert has_snapshot(menu)
    controls = menu.locator(".brand a, .games a:visible").evaluate_all(BOXES)
    host.folder = next_site

    # A cut download, then one that looks whole: the old build stays, and still starts.
    for fault in (cut, altered(lambda content: bytes(len(content)))):
        host.faults[WHEEL] = fault
        assert menu.evaluate(LOOK_FOR_UPDATE) == "redundant"
        expect(update_offer(menu)).to_be_hidden()
    playing = menu.context.new_page()
    playing.goto(host.url)
    expect(ready_line(playing)).to_be_visible()
    assert version(playing) == __version__
    start_playing(playing, "#drop/marathon")
    drop_a_piece(playing)

    host.faults.clear()
    menu.evaluate("dispatchEvent(new Event('online'))")
    expect(update_offer(menu)).to_be_in_viewport(ratio=1)
    assert menu.locator(".brand a, .games a:visible").evaluate_all(BOXES) == controls
    expect(update_offer(playing)).to_be_hidden()
    assert version(menu) == __version__
    unchanged = addresses(site_folder) & addresses(next_site)
    runtime = [name for name in unchanged if name.endswith((".wasm", ".zip"))]
    assert [host.requests.count(name) for name in runtime] == [1, 1, 1]

    # With no server, the new build can only come from the cache.
    host.stop()
    with menu.expect_event("load"):
        update_offer(menu).click()
    expect(ready_line(menu)).to_be_visible()
    assert (version(menu), how_started(menu)) == (NEXT_VERSION, "ordinary")
    assert has_snapshot(menu)
    assert menu.evaluate(STORED_FILES, f"blockyard:{host.base_path}snapshot") == [
        f"{host.base_path}{name}" for name in ("tries", "snapshot")
    ]

    assert (version(playing), state(playing)["screen"]) == (__version__, "playing")
    drop_a_piece(playing)
    go_to(playing, "")
    expect(update_offer(playing)).to_be_visible()
    assert addresses(site_folder) - {"sw.js"} <= set(stored_files(menu, host))

    menu.close()
    with playing.expect_event("load"):
        update_offer(playing).click()
    expect(ready_line(playing)).to_be_visible()
    assert (version(playing), how_started(playing)) == (NEXT_VERSION, "snapshot")
    assert stored_files(playing, host) == sorted(addresses(next_site) - {"sw.js"})


def test_copies_on_one_origin_keep_apart_and_need_no_folder_index(open_page, host, site_folder):
    page = open_page(worker=True)
    expect(ready_line(page)).to_be_visible()
    page.evaluate("caches.open('another-site').then((cache) => cache.put('/x', new Response()))")
    outer = host.base_path
    host.base_path += "beta/"
    host.RequestHandlerClass = NoFolderIndexHandler
    page.goto(f"{host.url}index.html")
    expect(ready_line(page)).to_be_visible()
    names = ["another-site", f"blockyard:{outer}", f"blockyard:{host.base_path}"]
    assert sorted(it for it in page.evaluate("caches.keys()") if "snapshot" not in it) == names
    files = len(addresses(site_folder) - {"sw.js"})
    assert [len(page.evaluate(STORED_FILES, name)) for name in names] == [1, files, files]


def test_a_browser_that_refuses_the_worker_still_plays(open_page):
    refuse = """ServiceWorkerContainer.prototype.register = async () => {
        window.refused = true;
        throw new DOMException("Blocked", "SecurityError");
    }"""
    page = open_page(worker=True, prepare=lambda page: page.add_init_script(refuse))
    page.wait_for_function("() => window.refused")
    expect(ready_line(page)).to_be_hidden()
    start_playing(page, "#drop/marathon")
    drop_a_piece(page)


class TestOverPlainHttp:
    @pytest.fixture
    def site_url(self, host):
        return host.url.replace("127.0.0.1", LAN_NAME)

    def test_the_games_still_play(self, open_page):
        page = open_page(worker=True)
        assert page.evaluate("isSecureContext") is False
        expect(ready_line(page)).to_be_hidden()
        start_playing(page, "#drop/marathon")
        drop_a_piece(page)
