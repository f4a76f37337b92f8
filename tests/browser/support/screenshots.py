"""The README's pictures: real runs, staged as saves and then played by a key or two."""

import sys
import threading
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from game.app.storage.slots import slot_at
from game.app.wiring import Wiring
from game.cli.server import SiteServer
from game.doku.modes import CLASSIC
from game.doku.rules.run import DokuRun
from game.drop.modes import MARATHON
from game.drop.rules.run import DropRun
from game.kit.core.run import Run
from game.kit.core.start import Position, Start
from tools.machine.chromium import ensure_chromium
from tools.paths import ROOT

FOLDER = ROOT / "docs" / "images"

DOKU_BOARD = (
    *("OO....X..", "OO...XXX.", "..T...X..", "BTTT.IIII", "B..JJ.SS.", "B..JZSS.."),
    *(".......FF", "CC..N...F", "C....N..F"),
)
DROP_WELL = (
    *("OO........", "OOZ.....L.", "JZZ..SS.L.", "JZTTSSOOL."),
    *("JJTLLLOOS.", "IIIILZZSS.", "TTTJJJZZS."),
)


def take_screenshots(site: Path) -> None:
    FOLDER.mkdir(exist_ok=True)
    doku = DokuRun(Start("doku", CLASSIC, 1, Position(DOKU_BOARD, "CYM")))
    doku.score, doku.lines, doku.streak = 2350, 19, 2
    drop = DropRun(Start("drop", MARATHON, 1, Position(DROP_WELL, "ZITJOSL", lines=42)))
    drop.score, drop.time = 14_820, 187_000
    with SiteServer(site) as server, sync_playwright() as playwright:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        browser = playwright.chromium.launch(executable_path=ensure_chromium())
        _shoot(browser, server.url, doku, "light", "1 ArrowUp ArrowRight")
        _shoot(browser, server.url, drop, "dark", "c" + " ArrowDown" * 5 + " x" + " ArrowRight" * 4)
        server.shutdown()
    print(f"Wrote the screenshots to {FOLDER}")


def _shoot(browser: Browser, url: str, run: Run, theme: str, keys: str) -> None:
    game = run.state()["game"]
    slot, wiring = slot_at(game), Wiring({}, entropy=1)
    store = wiring.store
    wiring.runs.keep(wiring.runs.new(slot, run))
    store.write("bests", {"bests": {slot.address: run.score * 2 + 150}})
    store.write("settings", {"taught": [f"{game}/keys", f"{game}/touch"]})
    page = browser.new_page(
        viewport={"width": 390, "height": 760},
        device_scale_factor=2,
        has_touch=True,
        is_mobile=True,
        color_scheme="dark" if theme == "dark" else "light",
        reduced_motion="reduce",
    )
    page.goto(url + "notices.txt")
    page.evaluate(
        "items => { for (const name in items) localStorage['blockyard:' + name] = items[name] }",
        store.items,
    )
    page.goto(url)
    page.click(f"[data-action=launch][href^='#{game}']")
    page.wait_for_function("() => window.blockyard?.state().screen === 'playing'")
    for key in keys.split():
        page.keyboard.press(key)
    page.evaluate("() => blockyard.state()")
    page.screenshot(path=FOLDER / f"{game}.png")


if __name__ == "__main__":
    take_screenshots(Path(sys.argv[1]))
