"""The README's pictures: real runs, staged as saves and then played by a key or two."""

import sys
import threading
from datetime import datetime, time, timedelta
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

from game.app.storage.slots import slot_at
from game.app.wiring import Wiring
from game.doku.modes import CLASSIC
from game.doku.rules.run import DokuRun
from game.drop.modes import PRACTICE
from game.drop.rules.bot_match import BotMatch
from game.drop.rules.solo import SoloRun
from game.kit.core.run import Run
from game.kit.core.start import Position, Start
from tests.browser.support.server import SiteServer
from tests.support.devices import finish
from tests.support.drop_player import play_well
from tests.support.moves import play_tidily
from tests.support.sparring import new_match, play_match
from tests.support.tab import TODAY, playing
from tools.machine.chromium import ensure_chromium
from tools.paths import ROOT

FOLDER = ROOT / "docs" / "images"

DOKU_BOARD = (
    *("OO....X..", "OO...XXX.", "..T...X..", "BTTT.IIII", "B..JJ.SS.", "B..JZSS.."),
    *(".......FF", "CC..N...F", "C....N..F"),
)
DROP_WELL = (
    *("OO.......L", "OOZZ...LLL", "JJJZZ..JOO"),
    *("LLJS...JOO", "LTTSS.JJZZ", "LT.IIIIZZS"),
)


def take_screenshots(site: Path) -> None:
    FOLDER.mkdir(exist_ok=True)
    doku = DokuRun(Start("doku", CLASSIC, 1, Position(DOKU_BOARD, "CYM")))
    doku.score, doku.lines, doku.streak = 2350, 19, 2
    match = play_match(new_match(5, seed=3), level=5, until=_is_tense)
    drop = SoloRun(Start("drop", PRACTICE, 1, Position(DROP_WELL, "TOLZSJI", lines=12)))
    drop.playfield.score = 2_820
    drop.wait(87_000)
    for run in doku, drop:  # as if they had been played to there
        run.start = run.start._replace(position=Position())
    chromium = ensure_chromium()
    with SiteServer(site) as server, sync_playwright() as playwright:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        browser = playwright.chromium.launch(executable_path=chromium)
        _shoot_start_page(browser, server.url)
        _shoot(browser, server.url, "doku", doku, "light", "1 ArrowUp ArrowRight")
        _shoot(browser, server.url, "versus", match, "dark", "ArrowDown " * 3)
        _shoot(browser, server.url, "hint", drop, "light", "h")
        server.shutdown()
    print(f"Wrote the screenshots to {FOLDER}")


def _is_tense(match: BotMatch) -> bool:
    wells = [seat.playfield.well for seat in match.seats]
    are_half_full = all(well.garbage_rows and 7 <= well.height <= 11 for well in wells)
    return are_half_full and match.playfield.garbage.rows >= 4


def _open(browser: Browser, url: str, items: dict[str, str], theme: str) -> Page:
    """Return a phone whose storage has these items, and that has not yet opened the games."""
    page = browser.new_page(
        viewport={"width": 390, "height": 700},
        device_scale_factor=2,
        has_touch=True,
        is_mobile=True,
        color_scheme="dark" if theme == "dark" else "light",
        reduced_motion="reduce",
    )
    page.goto(url + "notices.txt")
    page.evaluate(
        "items => { for (const name in items) localStorage['blockyard:' + name] = items[name] }",
        items,
    )
    return page


def _shoot_start_page(browser: Browser, url: str) -> None:
    storage: dict[str, str] = {}
    for days_ago in (2, 1, 0):
        daily = playing("doku/daily", storage=storage, today=TODAY - timedelta(days_ago))
        play_tidily(daily, 60)
        finish(daily)
    play_well(playing("drop/daily", storage=storage, today=TODAY - timedelta(1)))
    play_tidily(playing("doku/classic", storage=storage), 20)
    page = _open(browser, url, storage, "light")
    page.clock.set_fixed_time(datetime.combine(TODAY, time(12)))
    page.goto(url)
    page.wait_for_selector("#offline-ready")
    page.screenshot(path=FOLDER / "start.png")


def _shoot(browser: Browser, url: str, name: str, run: Run, theme: str, keys: str) -> None:
    game = run.state()["game"]
    slot, wiring = slot_at(f"{game}/{run.mode.name}"), Wiring({}, entropy=1)
    store = wiring.store
    wiring.runs.keep(wiring.runs.new(slot, run))
    store.write("bests", {"bests": {slot.address: run.score * 2 + 150}})
    taught = [f"{game}/keys", f"{game}/touch"]
    store.write("settings", {"taught": taught, "values": {"hints_for_spins": True}})
    page = _open(browser, url, store.items, theme)
    page.goto(f"{url}#{slot.address}")
    page.wait_for_selector("html[data-ready]", state="attached")
    if slot.game.realtime:
        page.tap("[data-action=play]:visible")
    page.wait_for_function("() => window.blockyard?.state().screen === 'playing'")
    for key in keys.split():
        page.keyboard.press(key)
    page.evaluate("() => blockyard.state()")
    if (agree := page.locator("[data-action=yes]")).is_visible():  # to take help
        agree.tap()
        page.evaluate("() => blockyard.state()")
    page.wait_for_selector(".job[hidden]", state="attached")
    page.screenshot(path=FOLDER / f"{name}.png")


if __name__ == "__main__":
    take_screenshots(Path(sys.argv[1]))
