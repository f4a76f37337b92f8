"""A match in the built site, where the bot thinks between real frames."""

from playwright.sync_api import expect

from game.app import headless
from tests.browser.support.player import (
    Fingers,
    button,
    centre,
    go,
    press,
    seeded,
    state,
    wait_for_screen,
    wait_until_ready,
)


def wait_for_the_rival(page, pieces):
    page.wait_for_function("pieces => blockyard.state().rival?.pieces >= pieces", arg=pieces)


def test_the_bot_plays_even_if_the_browser_holds_back_messages(open_page):
    page = open_page("#drop/versus-4")
    page.evaluate("() => { MessagePort.prototype.postMessage = () => {} }")
    press(page, "Enter")
    wait_for_screen(page, "playing")
    wait_for_the_rival(page, 1)
    assert state(page)["pieces"] == 0  # or its piece may only have fallen, as the player's has


def test_a_round_is_played_through_a_reload_and_replayed(open_page):
    page = open_page("#drop/versus-round", phone=True, device_scale_factor=1, prepare=seeded)
    button(page, "play").tap()
    wait_for_the_rival(page, 2)
    Fingers(page).tap(*centre(button(page, "hard")))
    page.wait_for_function("() => blockyard.state().pieces === 1")
    expect(page.locator(".job")).to_be_hidden()
    placed = state(page)["rival"]["pieces"]

    page.reload()
    wait_until_ready(page)
    resumed = state(page)
    assert (resumed["screen"], resumed["pieces"]) == ("paused", 1)
    assert resumed["rival"]["pieces"] >= placed
    button(page, "play").tap()
    wait_for_the_rival(page, resumed["rival"]["pieces"] + 1)
    while not state(page)["over"]:
        press(page, "Space")
    wait_for_screen(page, "over")
    final = state(page)
    assert final["rounds"] == [0, 1]
    assert headless.replay(final["link"])["rival"] == final["rival"]

    go(page, final["link"][1:])
    page.wait_for_function("() => blockyard.state().replay")
    assert state(page)["replay"]["final"]["rival"] == final["rival"]
