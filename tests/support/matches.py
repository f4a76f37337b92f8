"""Ending the rounds of a match in a tab."""

from game.drop.rules.match import READY_MS, RESULT_MS


def lose_round(tab, rest=True):
    lost = tab.run.rival.rounds_won
    while tab.run.rival.rounds_won == lost:
        tab.type("Space")
    tab.wait((RESULT_MS + READY_MS) * rest)


def win_round(tab):
    """The rival drops every piece where it appears, so the link is a true one."""
    match, won = tab.run, tab.run.player.rounds_won
    tab.type("Space")
    while match.player.rounds_won == won:
        match.press_for_rival(["hard"])
        tab.wait(match.rival.press_interval)
    tab.wait(RESULT_MS + READY_MS)


def play_out_match(tab, end_round):
    while tab.state["screen"] != "over":
        end_round(tab)
    return tab
