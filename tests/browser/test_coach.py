"""The coach in the page, where its thinking is spread over real frames."""

from playwright.sync_api import expect

from game.app.storage import links
from tests.browser.support.access import violations
from tests.browser.support.player import button, go, press, seeded, state, wait_for_screen
from tests.support.moves import careless_move, place_by_keys
from tests.support.trainee import hit_target

OPTIONS = {"viewport": {"width": 500, "height": 700}, "reduced_motion": "reduce"}


def place(page, move):
    place_by_keys(lambda keys: press(page, keys), lambda: state(page), move)


def test_blockdoku_hint_verdict_solution_retry_and_review(open_page):
    page = open_page("#doku/classic", prepare=seeded, **OPTIONS)
    press(page, "Enter")
    button(page, "hint").click()
    page.get_by_role("button", name="Help me").click()
    expect(page.locator(".lesson")).to_contain_text("Press Hint again to see where")
    press(page, "KeyH")
    expect(page.locator(".lesson")).to_contain_text("Put it here.")

    while not (now := state(page))["over"]:
        place(page, careless_move(now))
    dealt_at = now["pieces"] // 3 * 3
    expect(page.locator(".sentence:visible")).to_contain_text("could have fitted")
    expect(page.locator("#stage").get_by_text("with help", exact=True)).to_be_visible()

    button(page, "details").click()
    page.get_by_role("button", name="Solution").click()
    expect(page.locator(".review")).to_contain_text("won’t fit")
    assert violations(page) == []
    solution = links.decode(page.url).moves[dealt_at:]
    graph = page.locator(".review svg")
    graph.click(position={"x": graph.bounding_box()["width"] / 2, "y": 10})
    assert abs(state(page)["pieces"] - (dealt_at + 3) / 2) <= 0.5

    page.go_back()
    page.get_by_role("button", name="Close").click()  # Back has returned to Details
    page.get_by_role("button", name="Retry").click()
    wait_for_screen(page, "playing")
    for code, cell in solution:
        place(page, (code // 4 + 1, code % 4, *divmod(cell, 9)))
    expect(page.get_by_text("You fitted all three pieces")).to_be_visible()


def test_block_drop_trainer_and_review(open_page):
    page = open_page("#drop/trainer", prepare=seeded, **OPTIONS)

    def key(code, down):
        (page.keyboard.down if down else page.keyboard.up)(code)

    def slide(ms):
        until = state(page)["time"] + ms
        page.wait_for_function("until => blockyard.state().time > until", arg=until)

    press(page, "Enter" + " KeyX" * 4 + " Space")
    expect(page.locator(".lesson")).to_contain_text("Try again:")
    missed = state(page)["target"]
    hit_target(key, lambda: state(page), slide)
    assert state(page)["faults"] == 1
    assert state(page)["target"] != missed

    go(page, "drop/marathon")
    press(page, "Enter ArrowLeft ArrowRight")
    while not state(page)["over"]:
        press(page, "Space")
    button(page, "details").click()
    expect(page.locator(".findings:visible")).to_contain_text("extra presses on 1 of")
    page.get_by_role("button", name="Review").click()
    expect(page.locator(".review")).to_contain_text(
        "You used 2 presses before the drop. This is enough"
    )
    expect(page.locator(".job")).to_be_hidden()
    button(page, "next_mark").click()
    expect(page.locator(".review")).to_contain_text("The move marked “Better” does not")
