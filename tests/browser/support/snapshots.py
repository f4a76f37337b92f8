"""Expressions that tell of the snapshot, in any engine."""

HOW_STARTED = "document.documentElement.dataset.start"
IS_OFFLINE_READY = "!document.getElementById('offline-ready').hidden"
THIS_BUILD = "JSON.parse(document.getElementById('runtime').textContent).build"

_NAME = "`blockyard:${new URL('snapshot', location).pathname}`"
SHELF = f"caches.open({_NAME})"
# Once the page is ready to play offline, this waits for whatever tab is making one.
SNAPSHOTS_BUILD = f"""navigator.locks.request({_NAME}, async () =>
    (await caches.match("snapshot", {{ cacheName: {_NAME} }}))?.headers.get("build"))"""


def has_snapshot(page):
    """Of the page's own build, once it has had its chance to make one."""
    page.wait_for_function(f"() => {IS_OFFLINE_READY}")
    kept = page.evaluate(f"() => {SNAPSHOTS_BUILD}")
    assert kept in (None, page.evaluate(f"() => {THIS_BUILD}"))
    return kept is not None


def how_started(page):
    return page.evaluate(f"() => {HOW_STARTED}")
