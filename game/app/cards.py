"""The words around a board: its titles, and the start and final cards."""

from game.app import bests
from game.app.routes import Table
from game.kit.fields import Json
from game.kit.game import Game
from game.kit.run import Run
from game.kit.words import counted


def table(at: Table, readouts: dict[str, str]) -> Json:
    return {
        "game": at.game.name,
        "game_title": at.game.title,
        "mode_title": at.mode.title,
        "help_address": f"#help/{at.game.name}",
        "stats": [{"label": label, "value": value} for label, value in readouts.items()],
    }


def start(at: Table) -> Json:
    game, current = at
    modes = [
        {
            "title": mode.title,
            "address": f"#{Table(game, mode).address}",
            "current": "page" if mode == current else None,
        }
        for mode in game.modes.values()
    ]
    return {"mode_blurb": current.blurb, "modes": modes}


def final(game: Game, run: Run, new_best: bool) -> Json:
    result = bests.result_of(run)
    unfinished_race = run.mode.race and result is None
    return {
        "headline": "Finished" if run.finished else game.defeat,
        "result": counted(run.lines, "line")
        if unfinished_race
        else bests.describe(run.mode, result),
        "new_best": new_best,
    }
