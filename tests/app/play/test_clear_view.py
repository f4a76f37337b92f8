"""Nothing hides or falsifies the blocks, the piece, its ghost, the tray or a control."""

from itertools import combinations, groupby

import pytest

from game.app.notices import BRIEF_MS, WARNING_MS
from game.drop.rules.match import READY_MS, RESULT_MS
from game.drop.rules.pieces import Piece
from game.drop.rules.well import Well
from game.kit.advice import Advice
from game.kit.ui.geometry import Box, Grid
from tests.support.matches import lose_round
from tests.support.runs import doku_run
from tests.support.tab import Tab, playing, staged

SIZES = [(320, 490), (360, 600), (390, 664), (390, 844), (568, 320), (667, 331), (1440, 900)]
WORDS = ("lesson_box", "goal_box", "count_box", "footer_box", "messages_box")
NOTICE = "This game was changed in another tab."
WARNING = "Your progress is not being saved. " * 5


@pytest.fixture(params=SIZES, ids=str)
def viewport(request):
    return {"area": [0, 0, *request.param], "ratio": 2, "touch": request.param[0] < 1000}


def blocks_of(tab):
    """The box of every block on the board."""
    x, y, width, height = (state := tab.state)["layout"]["board"]
    rows = state["board"]
    cell = width / len(rows[0]) if rows else 0
    grid = Grid(x, y + height - len(rows) * cell, cell)
    filled = [(c, r) for r, row in enumerate(rows) for c, mark in enumerate(row) if mark == "#"]
    return [grid.box(*place) for place in filled]


def layer_boxes(tab, *names):
    shown = (name for name in names if f"main/{name}" in tab.layers)
    return {name: Box(*tab.layers[f"main/{name}"]["box"]) for name in shown}


def check(tab):
    """Check the screen as it is, and return the names of the words that show."""
    page = tab.page
    words = {name: Box(*page[name]) for name in WORDS if page.get(name)}
    words |= layer_boxes(tab, "callout", "break")
    needed = layer_boxes(tab, "piece", "ghost", "tray", "hold", "next", "rival well")
    needed |= {name: Box(*page[name]) for name in ("pause_box", "pad_box") if page.get(name)}
    needed |= {name: Box(*box) for name, box in (page.get("pads") or {}).items()}
    needed |= dict(enumerate(blocks_of(tab)))
    if not page.get("hides_title"):
        needed["bar"] = Box(*page["bar_box"])
    if page.get("stats_box") and page["stats"] and not page.get("hides_small_readouts"):
        needed["stats"] = Box(*page["stats_box"])
    needed = {name: box.grown(-1.1) for name, box in needed.items() if box.height}
    covered = [(a, b) for a in words for b in needed if words[a].meets(needed[b])]
    assert covered == []
    assert [(a, b) for a, b in combinations(words, 2) if words[a].grown(-1).meets(words[b])] == []
    screen = tab.shell.wiring.device.viewport.area.grown(0.5)
    assert all(
        screen.holds(*box[:2]) and screen.holds(box.right, box.bottom) for box in words.values()
    )
    return set(words)


def with_an_open_column(tab, rows):
    field = tab.run.playfield
    field.well, field.piece = Well.from_text(["#########."] * rows), Piece.at("I", 1, 9, 18)
    tab.step()


def test_a_tip_keeps_out_of_the_way_of_a_falling_piece(viewport):
    tab = playing("drop/marathon", viewport=viewport)
    for _ in range(20):
        assert "lesson_box" in check(tab)
        tab.click("soft")


@pytest.mark.parametrize("mode", ["marathon", "versus"])
def test_a_callout_keeps_above_a_stack_of_any_height(viewport, mode):
    tab = playing(f"drop/{mode}", viewport=viewport)
    tab.shell.wiring.settings.taught |= {"drop/touch", "drop/keys"}
    for rows in 5, 12, 16, 18, 20:
        with_an_open_column(tab, rows)
        tab.click("hard")
        tab.wait(1)
        assert "callout" in check(tab)
        assert tab.layers["main/callout"]["draw"][0][4] == "Quad"


@pytest.mark.parametrize("calm", [False, True])
def test_an_open_column_never_looks_filled_after_a_clear(calm):
    tab = playing("drop/marathon", viewport={"area": [0, 0, 390, 664], "calm": calm})
    with_an_open_column(tab, 12)
    tab.click("hard")
    x, y, width, _ = tab.state["layout"]["board"]
    cells = [Grid(x, y, width / 10).box(9, row).grown(-0.15 * width / 10) for row in range(12, 20)]
    still = {f"main/{name}" for name in ("well", "stack")}
    for _ in range(25):
        for name, layer in tab.layers.items():
            if name not in still and any(map(Box(*layer["box"]).meets, cells)):
                assert {drawn[0] for drawn in layer["draw"]} == {"box"}, name
                assert not [c for c in cells for it in layer["draw"] if Box(*it[4:8]).meets(c)]
        tab.wait(20)


def test_a_hint_and_its_job_stay_off_a_high_stack(viewport):
    tab = playing("drop/practice", viewport=viewport)
    tab.shell.wiring.settings.taught |= {"drop/touch", "drop/keys"}
    with_an_open_column(tab, 16)
    tab.thinks = False
    tab.click("hint")
    tab.click("yes")
    tab.wait(400)
    assert "messages_box" in check(tab)
    tab.thinks = True
    tab.step()
    for _ in range(2):
        assert "lesson_box" in check(tab) and tab.page["standing"]
        tab.click("hint")


@pytest.mark.parametrize("mode", ["sprint", "dig-18"])
def test_the_countdown_stays_off_the_stack(viewport, mode):
    tab = Tab(f"drop/{mode}", viewport=viewport)
    tab.click("play")
    assert "count_box" in check(tab)


def test_a_round_s_banner_shares_the_screen_with_no_tip_or_countdown(viewport):
    tab = playing("drop/versus", viewport=viewport)
    tab.run.rival.playfield.over = True
    tab.wait(100)
    assert check(tab) == {"break"}
    tab.click("pause")
    tab.click("play")
    assert check(tab) == {"count_box"}
    tab.wait(1500 + RESULT_MS)
    assert check(tab) == {"break"}
    tab.wait(READY_MS)
    lose_round(tab, rest=False)
    tab.wait(1)
    assert "break" in check(tab)


def test_a_race_and_the_trainer_keep_their_words_clear(viewport):
    race = Tab("drop/sprint-20", viewport=viewport)
    race.click("race_bot")
    race.wait(1600)
    assert "lesson_box" in check(race) and race.page["standing"]
    trainer = playing("drop/trainer", viewport=viewport)
    for action in "left", "right", "hard":
        trainer.click(action)
    assert "lesson_box" in check(trainer) and trainer.page["lesson"].startswith("Try again")


@pytest.mark.parametrize("puzzle", ["drop-basics-6", "drop-spin-triples-1"])
def test_a_goal_stays_in_view_and_off_the_piece(viewport, puzzle):
    tab = Tab(f"puzzle/{puzzle}", viewport=viewport)
    for _ in range(16):
        assert "goal_box" in check(tab)
        tab.click("soft")


@pytest.mark.parametrize("puzzle", ["doku-basics-1", "doku-sweep-1"])
def test_a_blockdoku_goal_shares_the_screen_with_a_tip(viewport, puzzle):
    tab = Tab(f"puzzle/{puzzle}", viewport=viewport)
    assert "goal_box" in check(tab)
    tab.type("Digit1")
    assert "goal_box" in check(tab)


CROWDED = ["######...", *["#.#.#.#.#", ".#.#.#.#."] * 4]


def test_a_blockdoku_clear_puts_words_and_crumbs_only_on_empty_cells(viewport):
    tab = staged("doku/classic", doku_run(rows=CROWDED, queue="BNN"), viewport=viewport)
    tab.type("Digit1 " + "ArrowUp " * 4 + "ArrowRight " * 3 + "Enter")
    assert max(scale for *_, scale in tab.layers["main/sweep"]["draw"][0][1]) <= 50
    tab.wait(1)
    assert "callout" in check(tab)
    assert tab.layers["main/callout"]["draw"][0][4] == "+100"
    order = tab.frame["order"]
    assert max(map(order.index, ("main/sweep", "main/burst"))) < order.index("main/board")


@pytest.mark.parametrize("address", ["doku/classic", "doku/relaxed", "drop/marathon"])
def test_a_short_notice_finds_room_without_moving_the_board(viewport, address):
    tab = playing(address, viewport=viewport)
    tab.click("controls", "standard")
    tab.shell.wiring.notices.tell(NOTICE)
    tab.step()
    assert "messages_box" in check(tab) and tab.notices == [NOTICE]


@pytest.mark.parametrize("address", ["doku/relaxed", "drop/marathon", "puzzle/drop-basics-6"])
def test_notices_and_jobs_keep_one_place_off_the_board(viewport, address):
    tab = Tab(address, viewport=viewport)
    tab.click("play")
    tab.thinks, wiring, places = False, tab.shell.wiring, set()
    wiring.jobs.start("test", "Thinking", iter([0.5]))
    tab.wait(400)
    for text in None, NOTICE, WARNING:
        if text:
            wiring.notices.warn(text)
        for _ in range(5):
            tab.click("soft")
            assert "messages_box" in check(tab)
            places.add(Box(*tab.page["messages_box"]))
    [place] = places
    assert not place.meets(Box(*tab.state["layout"]["board"])) and min(place[2:]) >= 44


def test_a_cut_notice_opens_on_the_pause_card_and_a_missed_warning_comes_back():
    tab = playing("doku/classic", viewport={"area": [0, 0, 360, 600]})
    notices = tab.shell.wiring.notices
    notices.warn(WARNING)
    notices.tell("Missed.")
    tab.wait(WARNING_MS + 100)
    assert tab.notices == []
    notices.warn("Closed.")
    tab.step()
    assert not tab.page["messages_are_cut"]
    tab.click("dismiss", tab.page["notices"][0]["id"])
    notices.tell(NOTICE * 3)
    tab.wait(BRIEF_MS - 100)
    assert tab.page["messages_are_cut"]
    tab.click("read")
    tab.wait(BRIEF_MS - 100)
    assert (tab.screen_name, tab.notices) == ("paused", [WARNING, NOTICE * 3])
    assert not tab.page["messages_box"]
    tab.click("play")
    tab.wait(WARNING_MS)
    tab.click("pause")
    assert tab.notices == []


def test_the_readouts_come_back_in_the_frame_that_ends_a_notice():
    tab = playing("doku/classic", viewport={"area": [0, 0, 360, 600]})
    tab.shell.wiring.notices.tell(NOTICE)
    tab.step()
    assert tab.page["hides_small_readouts"]
    tab.now += BRIEF_MS
    tab.step()
    assert not tab.notices and not tab.page["hides_small_readouts"]


@pytest.mark.parametrize("puzzle", ["basics-1", "basics-6", "spin-triples-1", "digging-12"])
def test_a_goal_and_a_tip_move_at_most_once_as_the_piece_is_lowered(viewport, puzzle):
    tab, goals, tips = Tab(f"puzzle/drop-{puzzle}", viewport=viewport), [], []
    for _ in range(20):
        goals.append(tab.page["goal_box"])
        tips.append(tab.page.get("lesson_box"))
        tab.click("soft")
    assert len(list(groupby(goals))) <= 2 and len(list(groupby(tips))) <= 2
    assert not ("basics" in puzzle and any(tips))


def test_a_tip_hides_no_readout_in_a_race(viewport):
    tab = playing("drop/sprint", viewport=viewport)
    tab.run.playfield.well = Well.from_text(["#########."] * 10)
    for _ in range(9):
        tab.click("soft")
        assert tab.page["stats_box"] and not tab.page.get("hides_small_readouts")


def test_blockdoku_tips_and_refusals_hide_no_readout(viewport):
    tab = playing("doku/classic", viewport=viewport)
    tab.click("controls", "standard")
    for key in "", "Digit1", "Digit2":
        tab.type(key)
        assert "lesson_box" in check(tab)
        assert tab.page["stats_box"] and not tab.page["hides_small_readouts"]


def test_a_long_blockdoku_hint_leaves_the_score_in_view(viewport):
    tab = playing("doku/relaxed", viewport=viewport)
    tab.click("controls", "standard")
    tab.click("hint")
    tab.click("yes")
    tab.shell.screen.flow.session.view.mode_advice = lambda: Advice(
        "Put it here. It clears row 1, row 2, column 3, column 4 and box 1 for 1,000 points. "
        "You keep your streak."
    )
    tab.type("Digit1 Enter")
    assert "lesson_box" in check(tab) and "1,000" in tab.page["lesson"] and tab.page["stats_box"]


@pytest.mark.parametrize("size", [(390, 844), (412, 915), (430, 932)], ids=str)
def test_the_footer_keeps_off_the_bar_when_the_touch_buttons_are_hidden(size):
    viewport = {"area": [0, 0, *size], "ratio": 2, "touch": True}
    tab = playing("drop/practice", viewport=viewport)
    tab.shell.wiring.settings.change("drop_upright_hidden", True)
    tab.click("hint")
    tab.click("yes")
    assert not tab.page["pads"] and "footer_box" in check(tab)
