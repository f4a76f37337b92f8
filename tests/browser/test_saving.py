"""Runs and records against the browser's real storage."""

from playwright.sync_api import expect

from tests.browser.support.player import (
    FILL_STORAGE,
    another_tab,
    button,
    centre,
    go,
    press,
    state,
    wait_for_screen,
    wait_until_ready,
)
from tests.support.lifetime import storage_after

# The page asks for the key's frame first, so our callback is the very next thing to run.
LOCK_AND_DIE = """() => new Promise((died) => {
    dispatchEvent(new KeyboardEvent("keydown", { code: "Space" }));
    requestAnimationFrame(() => {
        Storage.prototype.setItem = () => {};
        died(blockyard.state());
    });
})"""
NEVER_PROTECTED = "navigator.storage.persist = async () => false"


def stored(page):
    return page.evaluate("() => ({ ...localStorage })")


def test_runs_survive_a_reload_and_a_killed_tab_and_go_only_when_asked(open_page):
    page = open_page("#drop/marathon")
    press(page, "Enter Space KeyC Space ArrowLeft Escape")
    drop = state(page)
    page.reload()
    wait_until_ready(page)
    assert state(page) == drop
    press(page, "Enter")
    assert state(page)["screen"] == "countdown"

    go(page, "doku/classic")
    wait_for_screen(page, "start")
    press(page, "Enter Digit1 Enter Digit3")
    doku = state(page)
    # With its listeners gone, the page has no chance to save as it closes.
    page.evaluate("() => { Storage.prototype.setItem = () => {} }")
    survivor = another_tab(page, "")
    page.close()
    survivor.get_by_role("link", name="Continue BlockDoku").click()
    wait_for_screen(survivor, "playing")
    assert state(survivor) == doku

    press(survivor, "Escape")
    for decline in (survivor.go_back, lambda: press(survivor, "Escape")):
        button(survivor, "restart").click()
        expect(survivor.get_by_role("dialog")).to_be_visible()
        decline()
        expect(survivor.get_by_role("dialog")).to_be_hidden()
        assert state(survivor) == doku | {"screen": "paused"}
    button(survivor, "restart").click()
    survivor.mouse.move(*centre(button(survivor, "yes")))
    survivor.mouse.down(click_count=2)
    survivor.mouse.up(click_count=2)
    assert state(survivor) == doku | {"screen": "paused"}, "the second half of a double click"
    button(survivor, "yes").click()
    wait_for_screen(survivor, "playing")
    assert state(survivor)["pieces"] == 0


def test_a_lock_is_stored_by_the_end_of_its_own_frame(open_page):
    page = open_page("#drop/marathon")
    press(page, "Enter Space")
    wait_for_screen(page, "playing")
    locked = page.evaluate(LOCK_AND_DIE)
    survivor = another_tab(page, "")
    page.close()
    survivor.get_by_role("link", name="Continue Block Drop").click()
    survivor.wait_for_function("() => 'board' in blockyard.state()")
    assert locked["pieces"] == 2
    assert all(state(survivor)[it] == locked[it] for it in ("pieces", "board", "score", "next"))


def test_two_tabs_share_a_run_and_a_best(open_page):
    first = open_page("#drop/marathon")
    press(first, "Enter Space Escape")
    state(first)
    second = another_tab(first, "#drop/marathon")
    press(second, "Enter")
    wait_for_screen(second, "playing")
    press(second, "Space Space Escape")
    ahead = state(second)
    first.wait_for_function("() => blockyard.state().pieces === 3")
    expect(first.get_by_text("another tab")).to_be_visible()
    assert (state(first)["board"], state(first)["best"]) == (ahead["board"], ahead["best"])


def test_damage_is_set_aside_and_full_storage_does_not_stop_play(open_page):
    damage = "localStorage['blockyard:run/drop/marathon'] = '<img src=x>'; localStorage.other = 'x'"
    page = open_page("#drop/marathon", prepare=lambda page: page.add_init_script(damage))
    expect(page.get_by_text("The data was not deleted")).to_be_visible()
    assert stored(page) == {"blockyard:aside/1/run/drop/marathon": "<img src=x>", "other": "x"}
    page.evaluate(FILL_STORAGE)
    press(page, "Enter Space Space Space")
    expect(page.get_by_text("storage is full")).to_have_count(1)
    assert state(page)["pieces"] == 3


def test_cleared_data_is_written_back_and_a_record_takes_the_room_of_a_replay(open_page):
    lifetime = {f"blockyard:{name}": text for name, text in storage_after(100).items()}
    page = open_page(prepare=lambda page: page.add_init_script(NEVER_PROTECTED))
    page.evaluate("items => { Object.assign(localStorage, items) }", lifetime)
    page.reload()
    wait_until_ready(page)
    go(page, "records/drop/marathon")
    runs = state(page)["totals"]["runs"]
    go(page, "drop/marathon")
    press(page, "Enter Space")
    state(page)
    origin = page.evaluate("location.origin")
    clearing = {"origin": origin, "storageTypes": "local_storage"}
    page.context.new_cdp_session(page).send("Storage.clearDataForOrigin", clearing)
    press(page, "Space")
    expect(page.get_by_text("erased this site’s data")).to_be_visible()
    del lifetime["blockyard:device"]  # it gets a mark for the other tabs
    assert (state(page)["pieces"], stored(page).items() >= lifetime.items()) == (2, True)

    page.evaluate("localStorage.other = ''")
    page.evaluate(FILL_STORAGE)
    while not state(page)["over"]:
        press(page, "Space")
    expect(page.get_by_text("some replays could not be kept")).to_be_visible()
    assert 0 < len(lifetime.keys() - stored(page).keys()) < 4
    go(page, "")
    with page.expect_download():
        page.get_by_role("button", name="Save a backup").click()
    assert state(another_tab(page, "#records/drop/marathon"))["totals"]["runs"] == runs + 1


def test_forbidden_storage_does_not_stop_play(open_page):
    forbid = "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException() } })"
    page = open_page("#drop/marathon", prepare=lambda page: page.add_init_script(forbid))
    press(page, "Enter Space Space")
    expect(page.get_by_text("turned off")).to_have_count(1)
    assert state(page)["pieces"] == 2


def test_an_export_moves_everything_to_another_device(open_page, tmp_path):
    page = open_page("#drop/marathon")
    press(page, "Enter Space Space Escape")
    before = state(page)
    page.get_by_role("link", name="Settings").click()
    with page.expect_download() as download:
        button(page, "export").click()
    text = download.value.path().read_text()

    other = open_page("#settings")
    file = tmp_path / "moved.json"
    file.write_text("<script>alert(1)</script>")
    other.get_by_label("Import").set_input_files(file)
    expect(other.get_by_text("not a Blockyard backup")).to_be_visible()
    assert stored(other) == {}
    file.write_text(text, encoding="utf-16", newline="\r\n")
    other.evaluate(FILL_STORAGE)
    other.get_by_label("Import").set_input_files(file)
    expect(
        other.get_by_text("Nothing was imported. This browser’s storage is full")
    ).to_be_visible()
    assert list(stored(other)) == ["other"]

    other.evaluate("() => localStorage.clear()")
    go(other, "drop/marathon")
    press(other, "Enter Space Escape")
    go(other, "settings")
    other.get_by_label("Import").set_input_files(file)
    other.get_by_role("dialog").get_by_role("button", name="The file").click()
    expect(other.get_by_text("You can continue 1 unfinished game.")).to_be_visible()
    while button(other, "dismiss").count():  # a notice takes room from the board
        button(other, "dismiss").first.click()
        state(other)
    go(other, "drop/marathon")
    wait_for_screen(other, "paused")
    assert state(other) == before
