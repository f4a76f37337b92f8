"""Moving data between `Tab`s, and reading the records as a player does."""

from game.app.catalogue import GAMES
from tests.support.moves import place_some, play_out
from tests.support.tab import Tab


def exported(tab):
    tab.go("settings")
    tab.click("export")
    return tab.asked("download")[-1][1]


def pick_file(tab, text):
    tab.send("file", size=len(text), text=text)


def import_into(tab, text, *answers):
    """Returns the message that it ends with. It must ask just as often as there are answers."""
    tab.go("settings")
    pick_file(tab, text)
    for answer in answers:
        assert tab.page.get("question")
        tab.click(answer)
    assert not tab.page.get("question"), tab.page["question"]
    return tab.notices[-1]


def records_of(tab, mode="doku/classic", **options):
    """The records page, in another tab on a copy of the same storage."""
    return Tab(f"records/{mode}", storage=dict(tab.storage), **options)


def has_replay(tab, row):
    """Whether a row of the records opens a result that can be watched."""
    result = Tab(storage=dict(tab.storage))
    result.thinks = False
    result.go(row["address"][1:])
    return "link" in result.state


def runs_in(tab, mode="doku/classic"):
    return records_of(tab, mode).state["totals"]["runs"]


def waiting_in(tab, **options):
    """By address, what the games' pages say of each waiting run."""
    found = {}
    for game in GAMES:
        page = Tab(game, storage=dict(tab.storage), **options).page
        if page.get("latest"):
            found[page["latest_address"]] = page["latest"]
        if (last := page["sections"][-1])["heading"] == "Other saved games":
            found |= {row["link"][1:]: f"{row['title']} · {row['about']}" for row in last["rows"]}
    return found


def pieces_saved(tab, address):
    """How many pieces the run that waits at the address has placed, or None if none waits."""
    state = Tab(address, storage=dict(tab.storage)).state
    return None if state["screen"] == "start" else state["pieces"]


def start(tab, address=None):
    """Press Play, at the address or where the tab is, and wait until the run takes input."""
    if address is not None:
        tab.go(address)
    if tab.screen_name == "over":
        tab.wait(500)
    tab.click("play")
    count_in(tab)


def count_in(tab):
    while tab.screen_name == "countdown":
        tab.wait(500)


def finish(tab):
    """Play to the final card, and wait until it takes input. Returns the score."""
    play_out(tab)
    tab.wait(500)
    if tab.screen_name == "stuck":
        tab.click("end")
        tab.wait(500)
    return tab.state["score"]


def throw_away(tab):
    tab.click("pause")
    tab.click("restart")
    tab.click("yes")
    count_in(tab)


def play_briefly(tab, mode, runs):
    """The quickest way to many records: a piece each, thrown away. A fresh run is left waiting."""
    start(tab, mode)
    for _ in range(runs):
        place_some(tab, 1)
        throw_away(tab)
