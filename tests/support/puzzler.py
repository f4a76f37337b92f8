"""Playing positions in a `Tab`, by its keys and buttons."""

from game.app.catalogue import GAMES
from game.app.records import library
from game.app.storage import links
from game.drop.coach import solution
from game.kit.core.start import POSITION, Start
from game.kit.core.thinking import answer
from game.kit.core.validation import Fields
from tests.support.devices import finish
from tests.support.moves import legal_moves, place_by_keys
from tests.support.tab import TODAY, Tab, playing


def shipped(game):
    """The scenarios of its puzzles, by pack."""
    puzzles = list(library.scenarios(GAMES[game]))
    return {pack.id: [it for it in puzzles if it["pack"] == pack.id] for pack in GAMES[game].packs}


def address_of(scenario):
    """The editor's, on that position."""
    game = GAMES[scenario["game"]]
    position = game.read_position(Fields(scenario, "a scenario"), game.modes[POSITION])
    return links.of_position(Start(game.name, game.modes[POSITION], 0, position))


def solving_moves(run):
    """BlockDoku's, as (slot, turns, row, column)."""
    moves = answer(GAMES["doku"].coach().solve(run))
    return [(code // 4 + 1, code % 4, *divmod(cell, 9)) for code, cell in moves]


def solve(tab, pieces=None):
    """To the goal, and until its card takes input; or only for so many pieces."""
    last = pieces and tab.run.pieces + pieces
    if tab.state["game"] == "doku":
        for move in solving_moves(tab.run)[:pieces]:
            place_by_keys(tab.type, lambda: tab.state, move)
    else:
        for _, action in solution.inputs(tab.run):
            if tab.run.pieces != last:
                tab.wait(100)
                tab.click(action)
    tab.wait(500)


def miss(tab):
    """Play on without a thought, until the card that says so takes input."""
    while tab.state["screen"] == "playing":
        if tab.state["game"] == "doku":
            place_by_keys(tab.type, lambda: tab.state, legal_moves(tab.state)[0])
        else:
            tab.type("Space")
    assert tab.state["screen"] == "stuck"
    tab.wait(500)


def statuses(tab, game="doku", today=TODAY):
    """By id, those that the puzzles' page does not show as new."""
    listed = Tab(f"puzzles/{game}", storage=dict(tab.storage), today=today).state["puzzles"]
    return {puzzle: status for puzzle, status in listed.items() if status != "new"}


def lose_a_hand(storage=None, entropy=1):
    """The tab, on the final card of a run whose last hand could have been placed."""
    while True:
        tab = playing("doku/classic", storage=dict(storage or {}), entropy=entropy)
        finish(tab)
        if "could have fitted" in tab.page["sentence"]:
            return tab
        entropy += 1000
