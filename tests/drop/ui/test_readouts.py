"""What each mode shows and calls out."""

import pytest

from game.drop.modes import MODES
from game.drop.rules.pieces import Piece
from game.drop.rules.well import Well
from game.kit.ui.geometry import Box
from tests.support.drop_player import play_well
from tests.support.tab import DESKTOP, PHONE, playing


def stats(tab):
    return {figure["id"]: figure["value"] for figure in tab.page["stats"]}


def called(tab):
    tab.wait(1)  # words start in the frame after their move
    return [drawn[4] for drawn in tab.layers["main/callout"]["draw"]]


def test_a_race_shows_what_is_left_the_pace_and_the_faults_also_after_a_reload():
    tab = playing("drop/sprint-20")
    tab.type("Space ArrowLeft ArrowRight")
    tab.wait(4000)
    tab.type("Space")
    expected = {"time": "0:04.0", "lines_left": "20", "pace": "0.50", "keys": "2.00", "faults": "1"}
    assert stats(tab) == stats(tab.reloaded()) == expected | {"best": "–"}


def test_live_faults_agree_with_the_coach():
    tab = playing("drop/sprint-20")
    play_well(tab)
    assert tab.page["findings"].startswith(f"{tab.run.all_faults} finesse faults")
    assert tab.run.all_faults > 5


def test_each_variant_has_its_own_records():
    tab = playing("drop/sprint-20")
    play_well(tab)
    assert (tab.state["finished"], tab.state["lines"] < 24) == (True, True)
    for mode in "sprint-20", "sprint", "sprint-100":
        tab.go(f"records/drop/{mode}")
        assert bool(tab.state["best"]) == (mode == "sprint-20")
        assert "Sprint, 20 lines" in [choice["label"] for choice in tab.page["records_modes"]]


def test_the_final_card_has_splits_by_ten_lines_beside_the_best_runs():
    first = playing("drop/sprint-20")
    play_well(first, ms_a_piece=400)
    assert ([row["lines"] for row in first.page["splits"]], first.page.get("split_rival")) == (
        [10, 20],
        None,
    )
    second = playing("drop/sprint-20", storage=first.storage)
    play_well(second, ms_a_piece=200)
    assert second.page["split_rival"] == "Old best"
    for before, row in zip(first.page["splits"], second.page["splits"], strict=True):
        assert (row["theirs"], row["gap"][0], row["tone"]) == (before["ours"], "−", "good")
        ours, theirs = (float(row[side].partition(":")[2]) for side in ("ours", "theirs"))
        assert row["gap"] == f"−{theirs - ours:.2f}"
    assert second.page["result"].startswith(second.page["splits"][-1]["ours"])


def test_the_race_readout_is_explained_the_first_time_that_it_shows():
    storage, explained = {}, []
    for _ in range(3):
        tab, lessons = playing("drop/sprint-20", storage=storage), set()
        while tab.state["screen"] == "playing":
            play_well(tab, tab.run.pieces + 1)
            lessons.add(tab.page.get("lesson") or "")
        explained.append(any("your best run" in words for words in lessons))
    assert explained == [False, True, False]


def spin_double(tab):
    tab.run.playfield.well = Well.from_text(["####......", "###...####", "####.#####"])
    tab.run.playfield.piece = Piece.at("T", 1, 4, 0)
    tab.wait(1)
    before = tab.run.score
    tab.type("KeyX Space")
    return tab.run.score - before


@pytest.mark.parametrize("mode", ["marathon", "sprint", "practice", "blitz"])
def test_feats_are_called_out_in_every_mode_and_paid_only_in_blitz(mode):
    tab, pays = playing(f"drop/{mode}"), MODES[mode].rules.spins
    assert (spin_double(tab), called(tab)) == (1200 if pays else 300, ["T-spin Double"])
    tab = tab.reloaded()
    tab.click("play")
    tab.wait(1500)
    assert spin_double(tab) == (1850 if pays else 350)
    assert called(tab) == ["T-spin Double", "Back-to-back", "Combo 1"]
    field = tab.run.playfield
    field.well, field.piece = Well.from_text(["###....###"]), Piece.at("I", 0, 3, 0)
    tab.wait(1)
    tab.type("Space")
    assert called(tab) == ["Perfect clear", "Combo 2"]


@pytest.mark.parametrize("viewport", [DESKTOP, PHONE, PHONE | {"area": [0, 0, 568, 320]}])
def test_a_first_hint_never_covers_the_piece_or_its_ghost(viewport):
    tab = playing("drop/marathon", viewport=viewport)
    while tab.run.pieces < 2:
        hint = Box(*tab.page["lesson_box"])
        assert not any(
            hint.meets(Box(*tab.layers[f"main/{name}"]["box"])) for name in ("piece", "ghost")
        )
        tab.wait(500)


def test_game_over_is_spoken_once():
    tab = playing("drop/marathon")
    while not tab.state["over"]:
        tab.type("Space")
    assert tab.asked("announce")[-1][0].lower().count(" over.") == 1
