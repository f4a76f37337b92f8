"""From a final card's habits to the Trainer, and back."""

import json

import pytest

from game.app import headless
from game.app.replays import habits
from game.app.storage import links
from game.kit.coach import Habit
from game.kit.core.replay import Replay
from game.kit.core.standing import Standing
from tests.support.devices import count_in, exported, finish, import_into, records_of, waiting_in
from tests.support.tab import PHONE, Tab, playing
from tests.support.trainee import hit_target

SLIP = "ArrowLeft ArrowRight Space "


def finish_and_open_details(tab):
    finish(tab)
    tab.click("details")


def after_slips(count, address="drop/marathon", settings=None, **options):
    """The slips come last, so that no clean piece mends them."""
    tab = playing(address, settings, **options)
    tab.type("Space " * 4 + SLIP * count)
    finish_and_open_details(tab)
    return tab


def drill(tab, pieces=100):
    asked = set()
    while not tab.run.over and tab.run.pieces < pieces:
        asked.add(json.dumps(tab.state["target"]))
        hit_target(tab.key, lambda: tab.state, tab.wait)
    tab.wait(500)
    return asked


@pytest.mark.parametrize(
    ("slips", "title", "button"),
    [
        (0, "You had no habit of extra presses in your last game.", None),
        (1, "You can use fewer presses. This is from your last game.", "Practise this move"),
        (2, "You can use fewer presses. This is from your last game.", "Practise these moves"),
    ],
)
def test_few_habits_read_well(slips, title, button):
    page = after_slips(slips).page
    assert (page["habits_title"], page.get("drill")) == (title, button)
    assert len(page.get("habits") or []) == slips


def test_a_habit_is_told_with_the_players_keys_and_colour_and_is_spoken():
    tab = after_slips(1, settings={"hue/drop": 9})
    [habit] = tab.page["habits"]
    assert (habit["pressed"], habit["better"]) == ("←, →", "only Space")
    assert habit["cost"].startswith("In all, this move cost 2 extra presses.")
    hue = tab.shell.wiring.preferences.colours(tab.shell.screen.slot.game.palette)
    assert habit["colour"] == f"var(--{hue[habit['name'][0]]})"
    assert f"{habit['name']}. {habit['cost']} You pressed: ←, →." in tab.asked("mention")[-1][0]
    address = records_of(tab, "drop/marathon").page["recent_runs"][0]["address"][1:]
    [by_touch] = Tab(address, storage=tab.storage, viewport=PHONE).page["habits"]
    assert by_touch == habit | {"pressed": "Move left, Move right", "better": "only Hard drop"}


@pytest.mark.parametrize(
    ("faults", "tries", "wasted", "cost"),
    [
        (1, 1, 1, "In all, this move cost 1 extra press."),
        (1, 4, 2, "In all, this move cost 2 extra presses. It happened 1 time out of 4."),
        (3, 4, 6, "In all, this move cost 6 extra presses. It happened 3 times out of 4."),
    ],
)
def test_what_a_habit_costs_is_told_in_sentences(faults, tries, wasted, cost):
    assert habits._cost(Habit(None, "", "", faults, tries, wasted, "", "")) == cost


def test_habits_come_from_the_latest_runs_of_every_mode(monkeypatch):
    monkeypatch.setattr(habits, "MOST_RUNS", 2)
    tab, titles = Tab(), []
    for number, mode in enumerate(("blitz", "marathon", "sprint")):
        tab = playing(f"drop/{mode}", storage=tab.storage)
        tab.noon += 60_000 * number
        tab.type(SLIP * (mode == "blitz"))
        finish_and_open_details(tab)
        titles.append(tab.page["habits_title"])
    assert titles == [
        "You can use fewer presses. This is from your last game.",
        "You can use fewer presses. This is from your last 2 games.",
        "You had no habit of extra presses in your last 2 games.",
    ]


def test_a_programs_run_and_a_broken_replay_are_not_looked_at():
    tab = after_slips(1)
    for old, new in ('"ranked"', '"program"'), ('"link":"replay/', '"link":"replay/A'):
        storage = {name: text.replace(old, new) for name, text in tab.storage.items()}
        other = after_slips(0, "drop/blitz", storage=storage)
        assert other.page["habits_title"] == "You had no habit of extra presses in your last game."


def test_a_branch_does_not_count_the_slips_that_it_inherited():
    run = after_slips(2).run
    tab = Tab(links.encode(Replay(run.start, run.moves, Standing.RANKED)))
    tab.send("entry", name="position", value="6")
    tab.click("branch")
    count_in(tab)
    finish_and_open_details(tab)
    assert tab.page["findings"].startswith("You used extra presses on 2 of ")
    assert tab.page["habits_title"] == "You had no habit of extra presses in your last game."


def test_blockdoku_has_none():
    tab = playing("doku/classic")
    finish_and_open_details(tab)
    tab.click("drill")
    assert (tab.page.get("habits_title"), tab.state["screen"]) == (None, "over")


@pytest.fixture
def drilling():
    tab = after_slips(3)
    tab.click("drill")
    count_in(tab)
    return tab


def test_one_button_drills_just_those_and_a_clean_run_mends_them(drilling):
    tab = drilling
    assert (tab.history[-1], tab.state["standing"]) == ("drop/trainer/unranked", "custom")
    assert tab.page["standing"] == "your own targets"
    assert len(drill(tab)) == 3
    assert (tab.state["finished"], tab.state["pieces"], tab.state["best"]) == (True, 20, None)
    assert tab.page["notes"] == "your own targets"
    tab.click("details")
    assert tab.page["habits_title"] == "You had no habit of extra presses in your last 2 games."
    assert headless.replay(tab.state["link"])["finished"]
    start = tab.run.start
    tab.click("again")
    assert (tab.run.start, tab.run.pieces, tab.state["standing"]) == (start, 0, "custom")


def test_drills_outlast_a_reload_an_export_and_a_restart(drilling):
    drill(drilling, 2)
    start, left = drilling.run.start, list(drilling.run.drills)
    other = Tab()
    import_into(other, exported(drilling.reloaded()))
    assert "your own targets" in waiting_in(other)["drop/trainer/unranked"]
    other.go("drop/trainer/unranked")
    assert (other.run.start, other.run.drills) == (start, left)
    other.click("restart")
    other.click("other")
    assert (other.run.start, len(other.run.drills)) == (start, 20)
