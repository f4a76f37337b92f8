"""A run that is opened in the editor and played from there gets the pieces it was due."""

import pytest

from game.app import headless
from game.app.catalogue import GAMES
from game.app.storage import links
from game.kit.core.start import Position, Start
from tests.support.moves import place_some
from tests.support.tab import Tab, playing


def coming(run, count=28):
    """The piece in play and those after it, read by playing a copy on an empty well."""
    game = GAMES["drop"]
    copy, pieces = game.new_run(run.start), ""
    for move in run.moves:
        copy.apply(move)
    while len(pieces) < count:
        pieces += copy.playfield.piece.kind
        copy.playfield.well = type(copy.playfield.well)()
        copy.send("hard")
    return pieces


def edit_and_play(tab):
    for action in "pause", "edit", "yes", "play":
        tab.click(action)
    assert (tab.state["mode"], tab.state["screen"]) == ("position", "playing")


@pytest.mark.parametrize("keys", ["", "KeyC"], ids=["no hold", "hold"])
@pytest.mark.parametrize("pieces", range(8))
def test_practice_goes_on_with_the_same_bags(pieces, keys):
    tab = playing("drop/practice")
    tab.type("Space " * pieces + keys)
    expected, hold = coming(tab.run), tab.state["hold"]
    edit_and_play(tab)
    assert (coming(tab.run), tab.state["hold"]) == (expected, hold)
    assert coming(tab.reloaded().run) == expected


def test_a_moment_of_a_replay_goes_on_with_the_same_bags():
    scenario = {"game": "drop", "seed": 5, "inputs": [[ms, "hard"] for ms in range(6)]}
    link = headless.play(scenario)["link"]
    expected = coming(GAMES["drop"].new_run(links.decode(link).start), 31)[3:]
    tab = Tab(link[1:])
    tab.send("entry", name="position", value="3")
    tab.click("edit")
    tab.click("play")
    assert coming(tab.run) == expected


@pytest.mark.parametrize(("rows", "is_lost_on_appearing"), [(19, True), (20, False)])
def test_a_lost_run_keeps_every_piece_that_it_did_not_place(rows, is_lost_on_appearing):
    game = GAMES["drop"]
    position = Position(("#########.",) * rows, "OTSJLZI")
    run = game.new_run(Start("drop", game.modes["practice"], 1, position))
    run.send("hard")
    assert (run.over, run.playfield.piece.kind) == (True, "T" if is_lost_on_appearing else "O")
    assert run.as_start().position.queue == "TSJLZI"


def test_blockdoku_goes_on_with_the_same_hands():
    tab = playing("doku/classic")
    place_some(tab, 3)
    start = tab.run.as_start()
    place_some(tab, 3)
    edited = GAMES["doku"].new_run(start)
    for move in tab.run.moves[3:]:
        edited.apply(move)
    assert edited.tray == tab.run.tray
