from game.app.play import undo
from tests.support.tab import playing


def test_undo_and_redo_go_further_than_the_marks_that_are_kept(monkeypatch):
    monkeypatch.setattr(undo, "MARKS_KEPT", 2)
    tab = playing("drop/practice")
    boards = [tab.state["board"]]
    for _ in range(7):
        tab.wait(300)
        tab.type("Space")
        boards.append(tab.state["board"])
    assert tab.run.pieces == 7
    for action, expected in (("undo", boards[-2::-1]), ("redo", boards[1:])):
        for board in expected:
            tab.click(action)
            assert tab.state["board"] == board
