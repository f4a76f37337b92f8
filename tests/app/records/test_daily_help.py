"""After any help with a day's pieces, later tries are helped. A link says which try it was."""

import json
from datetime import timedelta

import pytest

from tests.app.storage.link_bytes import in_format_1
from tests.support.devices import exported, finish, import_into, throw_away
from tests.support.moves import place_some
from tests.support.puzzler import solve
from tests.support.tab import TODAY, Tab, playing

pytestmark = pytest.mark.usefixtures("par_played_once")
DOKU, DROP = "doku/daily", "drop/daily"
COST_OF_WATCHING = "After you watch the computer’s moves, new tries at this Daily won’t count"


def next_standing(tab, mode=DOKU):
    """Of a new try in a new tab."""
    again = playing(mode, storage=dict(tab.storage))
    throw_away(again)
    return again.state["standing"]


def played(mode=DOKU):
    tab = playing(mode)
    finish(tab)
    return tab


def take_offer(tab, offer):
    """On a final card, the offers are under Details."""
    if not tab.page["shows_details"]:
        tab.click("details")
    tab.click("offer", offer)


def with_a_solution():
    """The final card of the first Daily whose last hand could have been placed."""
    for days in range(99):
        mode = f"{DOKU}/{TODAY - timedelta(days)}"
        tab = played(mode)
        if "solution" in [offer["id"] for offer in tab.page["offers"]]:
            return tab, mode
    raise AssertionError("no such Daily")


@pytest.mark.parametrize(("answer", "standing"), [("yes", "helped"), ("no", "ranked")])
def test_a_hint_in_one_try_is_help_for_the_next(answer, standing):
    tab = playing(DOKU)
    tab.click("hint")
    assert "New tries at the Daily of 25 Dec 2026 won’t count" in tab.page["details"]
    tab.click(answer)
    assert next_standing(tab) == standing
    assert playing(f"{DOKU}/2026-12-24", storage=tab.storage).state["standing"] == "ranked"


def test_so_is_the_risk_meter_also_on_another_device():
    tab, other = playing(DOKU), Tab(entropy=4)
    for action in "pause", "meter", "yes":
        tab.click(action)
    import_into(other, exported(tab))
    assert next_standing(other) == "helped"


@pytest.mark.parametrize("has_ended", [True, False])
def test_so_is_a_hint_that_was_taken_in_format_2(has_ended):
    tab = playing(DOKU)
    tab.click("hint")
    tab.click("yes")
    if has_ended:
        finish(tab)
    del tab.storage["spoiled"]
    assert next_standing(tab) == "helped"


def test_the_solution_is_help_but_the_review_and_a_retry_are_not():
    tab, mode = with_a_solution()
    assert COST_OF_WATCHING in tab.page["findings"]
    for way, standing in ("retry", "ranked"), ("review", "ranked"), ("solution", "helped"):
        tab.click("retry") if way == "retry" else take_offer(tab, way)
        assert tab.screen_name == ("playing" if way == "retry" else "replay")
        assert next_standing(tab, mode) == standing
        tab.back()
        tab.wait(500)


def test_the_cost_of_the_solution_shows_as_soon_as_its_button_does():
    tab, mode = with_a_solution()
    tab.thinks = False
    tab.go(f"result/{mode}")
    while not tab.page["offers"]:
        tab.shell.think()
        tab.step()
    assert tab.page["offers"][0]["id"] == "solution"
    assert COST_OF_WATCHING in tab.page["findings"]


@pytest.mark.parametrize("place", ["retry", "puzzle", "editor"])
def test_a_hint_with_the_lost_hand_is_help_too(place):
    tab, mode = with_a_solution()
    if place == "retry":
        tab.click("retry")
    else:
        [puzzle] = json.loads(tab.storage["puzzles/doku"])["own"]
        tab.go(f"puzzle/{puzzle}")
    if place == "editor":
        solve(tab)
    tab.click("edit" if place == "editor" else "hint")
    tab.click("yes")
    assert next_standing(tab, mode) == "helped"


def test_a_reviews_suggestion_is_help_once_it_shows():
    tab = played(DROP)
    take_offer(tab, "review")
    assert "If you look at a tall red mark" in tab.page["caption"]
    assert next_standing(tab, DROP) == "ranked"
    for _ in range(tab.page["length"]):
        tab.click("next")
    assert next_standing(tab, DROP) == "helped"
    assert tab.page["caption"].startswith("You have seen")


def test_opening_a_dailys_replay_in_the_editor_asks_first():
    tab = played()
    tab.click("watch")
    for answer, screen, standing in ("no", "replay", "ranked"), ("yes", "editor", "helped"):
        tab.click("edit")
        tab.click(answer)
        assert (tab.state["screen"], next_standing(tab)) == (screen, standing)


def after_two_tries(mode):
    tab = playing(mode)
    place_some(tab, 1)
    throw_away(tab)
    finish(tab)
    return tab


@pytest.mark.parametrize(
    ("mode", "notes"), [(DOKU, "try 2"), (f"{DOKU}/2026-12-20", "try 2, played later")]
)
@pytest.mark.parametrize("way", ["final card", "review"])
def test_a_shared_further_try_says_so_to_the_friend(mode, notes, way):
    sender = after_two_tries(mode)
    if way == "review":
        take_offer(sender, "review")
    sender.click("share")
    words, url, _ = sender.asked("share")[-1]
    friend = Tab(url.partition("#")[2])
    in_words = f" · {notes.replace(', ', ' · ')}\n" if way == "final card" else f"({notes})"
    assert in_words in words
    assert friend.page["mode_title"].endswith(f"({notes})")
    assert friend.state["replay"]["hidden"]


def test_a_daily_that_was_exported_before_its_first_move_is_numbered_where_it_is_played():
    text, tab = exported(playing(DOKU)), played()
    import_into(tab, text)
    tab.go(DOKU)
    assert tab.page["standing"] == "try 2"


def test_a_first_try_says_nothing_of_tries():
    tab = played()
    friend = Tab(tab.state["link"][1:])
    assert friend.page["mode_title"] == "Daily, 25 Dec 2026"


def test_an_older_link_in_the_records_gets_its_try_and_is_still_the_players_own():
    tab = after_two_tries(DOKU)
    link = tab.state["link"][1:]
    older = in_format_1(link)
    storage = {name: text.replace(link, older) for name, text in tab.storage.items()}
    assert storage != tab.storage
    assert Tab(f"result/{DOKU}/{TODAY}", storage=storage).state["link"] == f"#{link}"
    assert not Tab(link, storage=storage).state["replay"]["hidden"]
