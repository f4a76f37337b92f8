import pytest

from game.app import headless
from tests.drop.plain_rules import holes
from tests.support.moves import play_out
from tests.support.tab import Tab, playing
from tests.support.trainee import hit_target

WASTE = "ArrowLeft ArrowRight "


def test_faults_are_counted_on_the_final_screen():
    tab = playing("drop/marathon")
    tab.type(f"{WASTE} Space Space {WASTE} KeyC Space KeyX KeyX KeyX KeyX Space")
    play_out(tab)
    assert tab.page["findings"] == f"You used extra presses on 2 of {tab.run.pieces} pieces."


def test_a_slide_to_the_wall_is_one_press():
    tab = playing("drop/marathon")
    tab.key("ArrowLeft", True)
    tab.wait(400)
    tab.key("ArrowLeft", False)
    play_out(tab)
    assert tab.page["findings"] == "You used no extra presses."


def test_the_review_marks_faults_and_needless_holes_with_a_suggestion():
    tab = playing("drop/marathon")
    tab.type(f"{WASTE} Space")
    play_out(tab)
    tab.wait(500)
    tab.click("offer", "review")
    assert tab.page["review_note"] == "You used 2 presses before the drop. This is enough: Space."
    assert tab.page["review_slips"] == "M0.0 100v-40"
    tab.click("next_mark")
    assert (
        tab.page["review_note"]
        == "This piece covered a gap. You could slide it into the place marked “Better”."
    )
    assert "best" not in tab.page["review_note"]
    labels = [drawn[4] for drawn in tab.layers["main/sketches"]["draw"] if drawn[0] == "text"]
    assert labels == ["You", "Better"]
    before = holes(tab.run.playfield.well)
    tab.click("next")
    assert holes(tab.run.playfield.well) > before


def test_the_trainer_shows_the_keys_after_a_fault_and_asks_again_twice():
    tab = playing("drop/trainer")
    missed = tab.state["target"]
    assert "main/sketches" in tab.layers
    tab.type(WASTE * 3)
    hit_target(tab.key, lambda: tab.state, tab.wait)
    assert tab.page["lesson"].startswith("Try again: ")
    tab = playing("drop/trainer", storage=tab.storage)
    targets = []
    while not tab.run.over:
        targets.append(tab.state["target"])
        hit_target(tab.key, lambda: tab.state, tab.wait)
    assert (len(targets), targets[0], targets[4]) == (21, missed, missed)
    assert (tab.state["faults"], tab.state["finished"], tab.state["best"]) == (
        1,
        True,
        tab.run.time,
    )
    assert headless.replay(tab.state["link"])["time"] == tab.run.time


def test_the_wrong_place_is_a_miss_however_few_the_presses():
    tab = playing("drop/trainer")
    target = tab.state["target"]
    tab.type("KeyC Space")
    assert (tab.state["faults"], tab.state["target"], tab.state["board"]) == (1, target, [])


def test_the_trainers_card_and_review_agree_on_its_faults():
    tab = playing("drop/trainer")
    tab.type(f"Space {WASTE * 3}")
    while not tab.run.over:
        hit_target(tab.key, lambda: tab.state, tab.wait)
    tab.wait(500)
    assert tab.state["faults"] == 2
    assert tab.page["findings"] == "You missed the target or used extra presses on 2 of 23 pieces."
    tab.click("offer", "review")
    assert tab.page["review_note"].startswith("This piece missed the target. Press: ")
    assert (tab.page["review_blunders"], tab.page["review_slips"]) == (
        "M0.0 100v-100",
        "M4.3 100v-40",
    )


def test_the_bot_hints_in_practice_and_nowhere_else():
    tab = playing("drop/marathon")
    tab.type("KeyH")
    assert not tab.page.get("question")
    tab = playing("drop/practice")
    tab.click("hint")
    tab.click("yes")
    assert tab.page["lesson"].endswith("here. Press Hint again to see how.")
    tab.type("KeyH")
    assert tab.page["lesson"].endswith("Space.")
    tab.type("Space")
    assert "main/sketches" not in tab.layers


def test_the_bot_can_be_watched_at_a_chosen_pace():
    tab = Tab("drop/sprint")
    tab.send("entry", name="pace", value="3")
    tab.click("watch_bot")
    final = tab.state["replay"]["final"]
    assert final["finished"]
    assert 1000 * final["pieces"] / final["time"] == pytest.approx(3, rel=0.05)


def test_the_bot_can_be_raced():
    tab = Tab("drop/sprint")
    tab.send("entry", name="pace", value="5")
    tab.click("race_bot")
    assert tab.state["screen"] == "countdown"
    tab.wait(9000)
    assert int(tab.page["stats"][-1]["label"].removeprefix("Bot at ")) > 5
    play_out(tab)
    assert tab.page["headline"].startswith("The time to beat was 0:2")
