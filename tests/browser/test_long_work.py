"""Huge text and long replays do not freeze the page, and idle moments prepare later screens."""

from playwright.sync_api import expect

from game.drop.fumen.codec import Sheet, encode
from game.drop.fumen.field import BLANK
from game.drop.fumen.quiz import Quiz
from game.kit.core.thinking import answer
from tests.browser.support.in_page import catch_pyodide, run_python
from tests.browser.support.player import button, state
from tests.support.long_runs import link_of, long_solo_run

CLIPBOARD = ["clipboard-read", "clipboard-write"]
UNLOADED = "import sys; [name for name in names if name not in sys.modules]"
ENABLED_WHILE_OPENING = """(address) => new Promise((report) => {
    const card = document.querySelector(".viewer");
    const look = () => {
        if (!card.checkVisibility()) return requestAnimationFrame(look);
        const enabled = [...card.querySelectorAll(":enabled")].filter((it) => it.checkVisibility());
        report(enabled.map((it) => it.dataset.action));
    };
    location.hash = address;
    look();
})"""


def paste(page, text):
    page.evaluate("text => navigator.clipboard.writeText(text)", text)
    page.get_by_label("Paste a fumen").click()
    page.keyboard.press("ControlOrMeta+V")


def test_a_long_paste_is_read_whole_but_shown_short_and_a_huge_one_is_refused(open_page):
    page = open_page("#editor/drop", permissions=CLIPBOARD)
    button(page, "more").click()
    fumen = answer(encode([Sheet(BLANK, Quiz(rest=f"Number {n}")) for n in range(300)]))
    paste(page, fumen)
    expect(page.get_by_text("Page 1 of 300.")).to_be_visible()
    expect(page.get_by_label("Paste a fumen")).to_have_value(f"{fumen[:1000]}…")
    paste(page, "v115@" + "A" * 2_000_000)
    expect(page.get_by_text("cannot be longer than 200,000 characters")).to_be_visible()
    assert len(page.get_by_label("Paste a fumen").input_value()) == 1001


def test_a_huge_address_is_refused_and_taken_out_of_the_history(open_page):
    page = open_page("#doku")
    page.evaluate("() => { location.hash = 'replay/' + 'A'.repeat(1_100_000) }")
    expect(page.get_by_text("longer than 1,000,000 characters").first).to_be_visible()
    assert (state(page)["screen"], page.evaluate("location.hash")) == ("menu", "")
    page.go_back()
    page.wait_for_function("() => blockyard.state().screen === 'game'")


def test_only_back_can_be_pressed_until_a_replay_has_opened(open_page):
    page = open_page()
    assert page.evaluate(ENABLED_WHILE_OPENING, link_of(long_solo_run(400))) == ["back"]
    for action in "previous", "toggle", "next", "speed", "review", "share", "more", "beat":
        expect(button(page, action)).to_be_enabled()


def test_idle_moments_import_every_module(open_page):
    page = open_page(prepare=catch_pyodide, worker=True)
    names = page.evaluate("JSON.parse(document.getElementById('runtime').textContent).modules")
    assert names.index("game.drop.rules.well") < names.index("game.drop.rules.playfield")
    is_loaded = "name => caughtPyodide.runPython(`'${name}' in __import__('sys').modules`)"
    page.wait_for_function(is_loaded, arg=names[-1])
    assert run_python(page, UNLOADED, names=names) == []
