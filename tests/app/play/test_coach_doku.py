import re

import pytest

from game.app import headless
from game.app.storage import links
from game.doku.coach.risk import percent
from tests.support.moves import careless_move, place_by_keys, place_some, play_out, play_tidily
from tests.support.runs import doku_run
from tests.support.tab import Tab, playing, staged

NO_LINE = "Fill a whole row to make room."  # these careless runs clear none


def analysed(run):
    scenario = {"game": "doku", "board": run["board"], "analyse": True}
    return headless.play(scenario | {"queue": "".join(run["tray"])})


def lost(entropy):
    """A carelessly lost run, and its state when the last hand was dealt."""
    tab = playing("doku/classic", entropy=entropy)
    while True:
        state = tab.run.state()
        if all(state["tray"]):
            dealt = state
        if state["over"]:
            tab.wait(500)
            return tab, dealt
        place_by_keys(tab.type, tab.run.state, careless_move(state))


def lost_where(placeable):
    runs = (lost(entropy) for entropy in range(99))
    return next(run for run in runs if analysed(run[1])["placeable"] == placeable)


def offers(tab):
    return [offer["label"] for offer in tab.page["offers"]]


def test_the_verdict_on_an_impossible_hand_is_bad_luck():
    tab, _ = lost_where(placeable=False)
    assert tab.page["sentence"] == f"Bad luck: those pieces could not fit. {NO_LINE}"
    assert not tab.page["can_retry"]
    tab.click("details")
    assert (tab.page["findings"], offers(tab)) == ("", ["Review my moves"])


def test_a_placeable_hand_gets_a_solution_and_a_retry_that_it_solves():
    tab, dealt = lost_where(placeable=True)
    assert tab.page["sentence"] == f"Your last three pieces could have fitted. {NO_LINE}"
    assert tab.page["can_retry"]
    best, lost_at = tab.state["best"], tab.run.pieces

    tab.click("details")
    tab.click("offer", "solution")
    assert tab.state["screen"] == "replay" and dealt["pieces"] <= tab.run.pieces < lost_at
    assert "main/sketches" in tab.layers
    assert tab.state["replay"]["final"]["pieces"] == dealt["pieces"] + 3
    assert tab.page["caption"] == "This is the solution. Step forward to see each move."
    solution = links.decode(tab.history[-1]).moves[dealt["pieces"] :]

    tab.back()
    tab.click("details")
    tab.click("retry")
    assert tab.run.state() == dealt
    tab = tab.reloaded()
    for code, cell in solution:
        assert not tab.notices
        place_by_keys(tab.type, tab.run.state, (code // 4 + 1, code % 4, *divmod(cell, 9)))
    assert tab.notices[0].startswith("You fitted")
    assert tab.page["mode_title"] == "Classic (unranked retry)"
    assert Tab("doku/classic", storage=tab.storage).state["best"] == best


def test_a_failed_retry_can_be_retried():
    tab, dealt = lost_where(placeable=True)
    for _ in range(2):
        tab.click("retry")
        assert (tab.state["screen"], tab.run.state()) == ("playing", dealt)
        play_out(tab)
        tab.wait(500)


def test_the_review_graphs_risk_and_a_tap_goes_to_that_move():
    tab, _ = lost(1)
    moves = tab.run.pieces
    tab.click("details")
    tab.click("offer", "review")
    assert len(tab.page["review_graph"].split()) == moves + 1
    tab.send("entry", name="timeline", value=str((moves - 1) / moves))
    risk = analysed(tab.run.state() | {"tray": "III"})["risk"]
    note = f"The outline shows move {moves}. {percent(risk)} chance that the next pieces won’t fit."
    assert tab.page["review_note"] == note


@pytest.mark.parametrize(
    ("hands", "text"), [(0, "0%"), (1, "0.04%"), (100, "4%"), (2743, "99.96%"), (2744, "100%")]
)
def test_a_chance_is_never_rounded_to_a_certainty(hands, text):
    assert percent(hands) == text


def nearly_a_row():
    return staged("doku/classic", doku_run(rows=["######...", *["." * 9] * 8], queue="XBO"))


def test_a_hint_asks_first_then_comes_in_steps():
    tab = nearly_a_row()
    tab.set(hints_for_score=True)
    tab.type("KeyH")
    tab.click("no")
    assert tab.page["mode_title"] == "Classic"
    tab.type("KeyH")
    tab.click("yes")
    assert re.match(r"Play the (cross|3-bar|square) next", tab.page["lesson"])
    assert "main/sketches" not in tab.layers
    tab.type("KeyH")
    assert re.match(r"Put it here\. (It|Then) ", tab.page["lesson"])
    assert "main/sketches" in tab.layers
    assert tab.asked("announce")[-1][0].startswith(tab.page["lesson"] + " Cover row ")
    tab.type("KeyH")
    assert "main/sketches" not in tab.layers


def test_a_hint_for_a_piece_already_chosen_is_about_that_piece():
    tab = nearly_a_row()
    tab.type("Digit3 KeyH")
    tab.click("yes")
    assert tab.page["lesson"].startswith("Put it here.")
    cells = [drawn[4:6] for drawn in tab.layers["main/sketches"]["draw"] if drawn[0] == "box"]
    assert [len(set(axis)) for axis in zip(*cells, strict=True)] == [2, 2]


def test_a_run_with_help_is_marked_and_sets_no_record():
    tab = playing("doku/classic")
    tab.type("KeyH")
    tab.click("yes")
    tab = tab.reloaded()
    play_tidily(tab, 12)
    play_out(tab)
    assert tab.run.score > 0
    assert (tab.page["notes"], tab.state["best"]) == ("with help", 0)
    assert "with help" in Tab(tab.state["link"][1:]).page["mode_title"]
    tab.go("records/doku/classic")
    assert (tab.page.get("best_runs"), len(tab.page["recent_runs"])) == (None, 1)


def test_thinking_shows_progress_and_can_be_cancelled():
    tab = playing("doku/classic")
    tab.thinks = False
    tab.type("KeyH")
    tab.click("yes")
    assert (tab.page["job"], tab.frame["think"]) == ("Thinking", True)
    tab.click("cancel")
    assert (tab.page["job"], tab.shell.think(), tab.frame.get("wake")) == (None, False, None)


@pytest.mark.parametrize("address", ["doku/classic", "doku/daily"])
def test_the_meter_follows_the_board(address):
    tab = playing(address)
    tab.click("pause")
    tab.click("meter")
    tab.click("yes")
    tab.click("play")
    assert tab.page["stats"][-1] == {"id": "meter", "label": "Risk", "value": "0%", "tone": None}
    place_some(tab, 1)
    while tab.page["stats"][-1]["value"] == "0%":
        place_by_keys(tab.type, tab.run.state, careless_move(tab.run.state()))
    risk = analysed(tab.run.state() | {"tray": "III"})["risk"]
    assert tab.reloaded().page["stats"][-1]["value"] == percent(risk)


def test_par_is_given_after_a_daily_and_can_be_watched():
    tab = playing("doku/daily")
    play_out(tab)
    tab.wait(500)
    tab.click("details")
    par = int(re.search(r"computer scored ([\d,]+)", tab.page["findings"])[1].replace(",", ""))
    tab.click("offer", "par")
    final = tab.state["replay"]["final"]
    assert (final["score"], final["finished"], tab.state["seed"]) == (par, True, 20261225)
    assert "The computer plays the same Daily" in tab.page["caption"]
    tab.back()
    assert f"The computer scored {par:,}." in tab.page["findings"]
