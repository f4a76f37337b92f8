from game.app.play.flow import Flow
from game.app.play.phases import TRANSITIONS, Phase
from tests.support.moves import play_out
from tests.support.tab import playing


def test_play_takes_every_transition_in_the_table(monkeypatch):
    take, taken = Flow.take, set()

    def note(flow, trigger):
        taken.add((flow.phase, trigger))
        take(flow, trigger)

    def click(tab, actions):
        for action in actions.split():
            tab.click(action)

    monkeypatch.setattr(Flow, "take", note)
    click(playing("drop/sprint"), "pause play pause")
    play_out(playing("drop/marathon"))
    tab = playing("doku/relaxed")
    tab.type("Digit1 Enter")
    click(tab, "undo pause play pause end yes")
    tab = playing("drop/practice")
    for way_out in "undo", "end":
        play_out(tab)
        tab.wait(500)
        tab.click(way_out)
    assert taken == {(phase, trigger) for phase in Phase for trigger in TRANSITIONS[phase]}
