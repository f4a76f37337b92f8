"""Ending the rounds of a match in a tab."""

from game.drop.rules.match import READY_MS, VERDICT_MS


def lose_round(tab, rest=True):
    lost = tab.run.lost
    while tab.run.lost == lost:
        tab.type("Space")
    tab.wait((VERDICT_MS + READY_MS) * rest)


def win_round(tab):
    """The rival drops every piece where it appears, so the link is a true one."""
    match, won = tab.run, tab.run.won
    tab.type("Space")
    while match.won == won:
        match.press_for_rival(["hard"])
        tab.wait(match.gap)
    tab.wait(VERDICT_MS + READY_MS)


def play_out_match(tab, end_round):
    while tab.state["screen"] != "over":
        end_round(tab)
    return tab
