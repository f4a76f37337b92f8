"""The snapshot is only ever a short cut. Making one is slow, so each test puts one to many uses."""

import time
from datetime import UTC, datetime

from tests.browser.support.player import another_tab, go, press, state, wait_until_ready
from tests.browser.support.snapshots import SHELF, has_snapshot, how_started

# `localStorage.fault` says what goes wrong at the next start, and `localStorage.makers` counts.
FAULTS = """if (location.host) {
  const { fault } = localStorage;
  delete localStorage.fault;
  window.Worker = class extends Worker {
    constructor(url, options) {
      localStorage.makers = Number(localStorage.makers ?? 0) + 1;
      super(localStorage.makerIsMissing ? "no-maker.js" : url, options);
    }
  };
  if (fault === "fails") {
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = async (module, imports) => {
      if (!imports) return instantiate(module); // a small one, which both starts share
      WebAssembly.instantiate = instantiate;
      throw new RangeError("Out of memory");
    };
  }
  if (fault === "breaks") {
    const { set } = Uint8Array.prototype; // which copies it into memory, after its check
    const name = new TextEncoder().encode("open_shell");
    Uint8Array.prototype.set = function (bytes, to) {
      for (let at = 0; bytes.length === 2 ** 14 && (at = bytes.indexOf(name[0], at) + 1); ) {
        if (name.every((it, n) => it === bytes[at - 1 + n])) bytes[at] = 0;
      }
      set.call(this, bytes, to);
    };
  }
  if (fault === "stalls") {
    const patience = new AbortController();
    AbortSignal.timeout = () => patience.signal;
    const { arrayBuffer } = Response.prototype;
    Response.prototype.arrayBuffer = function () {
      if (!this.headers.has("build")) return arrayBuffer.call(this);
      Response.prototype.arrayBuffer = arrayBuffer;
      return new Promise(() => patience.abort());
    };
  }
  if (fault === "hung") localStorage["blockyard-restoring"] = Date.now() - 60_000;
  if (fault === "no room") navigator.storage.estimate = async () => ({ quota: 90e6, usage: 20e6 });
  if (fault === "refused") navigator.storage.estimate = async () => ({ quota: 1e9, usage: 0 });
}"""
ENDLESS_MAKERS = """window.makers = [];
window.Worker = class {
  constructor() { makers.push(this); }
  postMessage() { this.job = "running"; }
  terminate() { this.job = "stopped"; }
}"""
NOTE_THE_MARK = """{
  const { setItem } = Storage.prototype;
  Storage.prototype.setItem = function (key, text) {
    window.wasMarked ||= key === "blockyard-restoring";
    setItem.call(this, key, text);
  };
}"""
COPY_IT = f"""async () => {{
  await (await caches.open("spare")).put("spare", await (await {SHELF}).match("snapshot"));
}}"""
PUT_IT_BACK = f"""async (fault) => {{
  const spare = await caches.match("spare");
  const headers = new Headers(spare.headers);
  let bytes = new Uint8Array(await spare.arrayBuffer());
  if (fault === "cut") bytes = bytes.subarray(0, -(2 ** 14));
  if (fault === "damaged") bytes[bytes.length >> 1] ^= 0x80;
  if (fault === "of another build") headers.set("build", "another");
  await (await {SHELF}).put("snapshot", new Response(bytes, {{ headers }}));
  localStorage.fault = fault;
}}"""
FOUND_IN_IT = f"""async (texts) => {{
  const bytes = await (await (await {SHELF}).match("snapshot")).arrayBuffer();
  const whole = new TextDecoder("latin1").decode(bytes);
  return texts.filter((text) => whole.includes(text));
}}"""
REFUSE_ONE_WRITE = """() => {
  const { setItem } = Storage.prototype;
  Storage.prototype.setItem = function (key, text) {
    if (!key.startsWith("blockyard:")) return setItem.call(this, key, text);
    Storage.prototype.setItem = setItem;
    throw new DOMException("Full", "QuotaExceededError");
  };
}"""
LOSE_THE_WASM = """async (name) => {
  const cache = await caches.open(name);
  await cache.delete((await cache.keys()).find((it) => it.url.includes("/python-")));
}"""
HAS_THE_WASM = """async (name) =>
  (await (await caches.open(name)).keys()).some((it) => it.url.includes("/python-"))"""


def with_faults(page):
    page.context.add_init_script(FAULTS)


def restart(page):
    page.reload()
    wait_until_ready(page)
    assert page.locator("#failure").is_hidden()
    assert page.locator(".notice:visible").count() == 0
    return how_started(page)


def wait_until(page, question, argument):
    """Playwright's own wait takes any promise for a yes."""
    deadline = time.monotonic() + 20
    while not page.evaluate(question, argument):
        assert time.monotonic() < deadline


def makers(page):
    return int(page.evaluate("localStorage.makers ?? 0"))


def test_two_tabs_make_one_which_holds_both_games_and_nothing_of_the_players(open_page):
    page = open_page("#doku/classic", worker=True, prepare=with_faults)
    press(page, "Enter Digit1 Enter")
    left = state(page)
    second = another_tab(page, "")
    assert has_snapshot(second)
    assert has_snapshot(page)
    assert (how_started(page), makers(page)) == ("ordinary", 1)
    second.close()

    games = ["game.drop.ui.art", "game.doku.ui.art"]
    assert page.evaluate(FOUND_IN_IT, [*games, str(left["seed"]), "run/doku/classic"]) == games
    page.add_init_script(NOTE_THE_MARK)
    assert (restart(page), state(page)) == ("snapshot", left)
    assert page.get_attribute("html", "data-opening") == "picture"
    assert page.evaluate("[wasMarked, 'blockyard-restoring' in localStorage]") == [True, False]

    seeds = set()
    for day in "2031-05-06", "2031-05-07":
        page.clock.set_system_time(datetime.fromisoformat(f"{day}T12:00").replace(tzinfo=UTC))
        page.evaluate("localStorage.clear(); history.replaceState(null, '', '#drop/marathon')")
        assert restart(page) == "snapshot"
        seeds.add(state(page)["seed"])
        go(page, "doku/daily")
        assert state(page)["seed"] == int(day.replace("-", ""))
        page.evaluate("() => { Storage.prototype.setItem = () => {} }")
    assert len(seeds) == 2


def test_making_one_gives_way_to_falling_pieces(open_page):
    def wait_for_makers(*jobs):
        page.wait_for_function("jobs => `${makers.map((it) => it.job)}` === `${jobs}`", arg=jobs)

    page = open_page(
        "#drop/marathon", worker=True, prepare=lambda it: it.add_init_script(ENDLESS_MAKERS)
    )
    wait_for_makers("running")
    press(page, "Enter")
    wait_for_makers("stopped")
    press(page, "Escape")
    wait_for_makers("stopped", "running")


def test_one_that_is_no_good_is_passed_over_in_silence_and_thrown_away(open_page):
    page = open_page(worker=True, prepare=with_faults, broken=True)
    assert has_snapshot(page)
    page.evaluate(COPY_IT)
    page.evaluate("localStorage.makerIsMissing = true")
    for fault in "cut", "damaged", "of another build", "fails", "breaks", "stalls", "hung":
        page.evaluate(PUT_IT_BACK, fault)
        assert restart(page) == "ordinary", fault
        assert not has_snapshot(page), fault
    assert makers(page) == 3, "A device that cannot make one stops trying"
    assert restart(page) == "ordinary", "missing"
    page.evaluate(PUT_IT_BACK, "none")
    assert restart(page) == "snapshot"


def test_it_takes_no_room_that_saves_or_the_offline_files_need(open_page, host, tmp_path):
    def short_of_room(page):
        page.context.add_init_script("if (location.host) localStorage.fault ??= 'no room'")
        with_faults(page)

    def leave_room_for(size):
        origin = {"origin": page.evaluate("origin")}
        used = devtools.send("Storage.getUsageAndQuota", origin)["usage"]
        quota = {} if size is None else {"quotaSize": used + size}
        devtools.send("Storage.overrideQuotaForOrigin", origin | quota)

    # On disk: a private window's storage is slow to give room back.
    page = open_page(worker=True, prepare=short_of_room, profile=tmp_path)
    devtools, files = page.context.new_cdp_session(page), f"blockyard:{host.base_path}"
    assert (has_snapshot(page), makers(page)) == (False, 0)

    leave_room_for(1e6)
    page.evaluate("localStorage.fault = 'refused'")
    assert restart(page) == "ordinary"
    assert (has_snapshot(page), makers(page)) == (False, 1)

    leave_room_for(None)
    page.evaluate("localStorage.fault = 'none'")
    restart(page)
    assert has_snapshot(page)
    page.evaluate(COPY_IT)
    page.evaluate(LOSE_THE_WASM, files)
    leave_room_for(1e6)
    page.evaluate("dispatchEvent(new Event('online'))")
    wait_until(page, HAS_THE_WASM, files)
    assert not has_snapshot(page)

    leave_room_for(None)
    page.evaluate(PUT_IT_BACK, "none")
    go(page, "doku/classic")
    page.evaluate(REFUSE_ONE_WRITE)
    press(page, "Enter Digit1 Enter")
    placed = state(page)
    wait_until(page, "name => caches.match(name).then((found) => !found)", "snapshot")
    assert str(placed["seed"]) in page.evaluate("localStorage['blockyard:run/doku/classic']")
