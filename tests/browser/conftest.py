"""The built site, a host for it, and pages that fail their test if the console is not clean."""

import os
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.support.site_host import LAN_NAME, SiteHost
from tools.lock import locked
from tools.machine.chromium import ensure_chromium
from tools.site.assembly import build_site

DESKTOP = {"viewport": {"width": 1440, "height": 900}}
PHONE = {
    "viewport": {"width": 390, "height": 844},
    "device_scale_factor": 3,
    "has_touch": True,
    "is_mobile": True,
}
UNWANTED_FEATURES = [
    # Each new context would start a process for an address bar that is never seen, and a spare.
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "SpareRendererForSitePerProcess"),
    # The flag takes the place of Playwright's own, of which these matter here.
    *("HttpsUpgrades", "MediaRouter", "OptimizationHints", "PaintHolding", "LensOverlay"),
    *("AimEnabled", "NetworkTimeServiceQuerying", "PreconnectToSearch"),
    *("AvoidUnnecessaryBeforeUnloadCheckSync", "DestroyProfileOnBrowserClose"),
]
CHROMIUM_FLAGS = [
    f"--disable-features={','.join(UNWANTED_FEATURES)}",
    # Painting directly in software costs far less than emulating a graphics card.
    "--disable-gpu",
    "--disable-software-rasterizer",
    # A test's page is gone before optimising its wasm pays off. Benchmarks must not use this.
    "--js-flags=--liftoff-only",
    f"--host-resolver-rules=MAP {LAN_NAME} 127.0.0.1",
    "--no-proxy-server",
]
WITHOUT_WORKER = "delete Navigator.prototype.serviceWorker"
# In idle moments the page imports all of the games, which would cost each test a second.
NEVER_IDLE = "window.requestIdleCallback = () => {}"

# Only a failing test waits this long, and a busy machine should not fail a good one.
expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory):
    """The site, built once a run by whichever worker asks first."""
    run_folder = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        run_folder = run_folder.parent
    folder = run_folder / "site"
    with locked(run_folder / "site.lock"):
        if not (folder / "index.html").exists():
            build_site(folder)
    return folder


@pytest.fixture
def host(site_folder):
    """This test's own server: see SiteHost for its request log and faults."""
    site_host = SiteHost(site_folder)
    yield site_host
    site_host.stop()


@pytest.fixture
def site_url(host):
    return host.url


@pytest.fixture(scope="session")
def launch_options():
    return {"executable_path": ensure_chromium(), "args": CHROMIUM_FLAGS}


@pytest.fixture(scope="session")
def browser(launch_options):
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(**launch_options)


@pytest.fixture
def open_page(browser, launch_options, site_url):
    """Open the site in a fresh context, at a route such as "#drop/marathon".

    `ready=False` returns without waiting for the games. `broken=True` allows console errors, for
    a test that breaks things on purpose. `prepare` is called with the page before it navigates.
    There is no service worker and no warm-up unless `worker=True`.
    With `profile`, a folder, a browser is started
    that keeps its storage there, and with `as_app` too the page has an installed app's window.
    """
    contexts = []
    complaints = []

    def note_console(message):
        if message.type in ("error", "warning"):
            complaints.append(f"console {message.type}: {message.text}")

    def note_request(request):
        if urlsplit(request.url).netloc not in ("", urlsplit(site_url).netloc):
            complaints.append(f"request to another origin: {request.url}")

    def new_context(profile, as_app, options):
        if profile:
            launch = browser.browser_type.launch_persistent_context
            flags = CHROMIUM_FLAGS + ["--app=data:text/html,"] * as_app
            return launch(profile, **launch_options | {"args": flags}, **options)
        return browser.new_context(**options)

    def open_page(
        route="",
        *,
        phone=False,
        ready=True,
        broken=False,
        prepare=None,
        worker=False,
        profile=None,
        as_app=False,
        **options,
    ):
        context = new_context(profile, as_app, (PHONE if phone else DESKTOP) | options)
        if not worker:
            context.add_init_script(WITHOUT_WORKER)
            context.add_init_script(NEVER_IDLE)
        contexts.append(context)
        context.on("request", note_request)
        if not broken:
            context.on("console", note_console)
            context.on("weberror", lambda event: complaints.append(f"page error: {event.error}"))
        page = context.pages[0] if as_app else context.new_page()
        if prepare:
            prepare(page)
        page.goto(site_url + route, wait_until="commit")
        if ready:
            page.wait_for_selector("html[data-ready], #failure:not([hidden])", state="attached")
            assert page.locator("#failure").is_hidden(), page.text_content("#failure")
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not complaints, "\n".join(complaints)
