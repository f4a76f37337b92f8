"""The words around a board that several screens share."""

from game.app import days
from game.app.storage import bests
from game.app.storage.routes import Table
from game.kit.core.fields import Json
from game.kit.core.run import Run
from game.kit.ui.words import counted


def labelled(figures: dict[str, str]) -> list[Json]:
    return [{"label": label, "value": value} for label, value in figures.items()]


def mode_title(table: Table) -> str:
    return table.mode.full_title + (f", {days.written(table.day)}" if table.day else "")


def titles(table: Table, note: str = "") -> Json:
    return {
        "game": table.game.name,
        "game_title": table.game.title,
        "mode_title": mode_title(table) + (f" ({note})" if note else ""),
        "help_address": f"#help/{table.game.name}",
        "records_address": f"#records/{table.mode_address}",
        "records_name": "Calendar" if table.mode.daily else "Records",
    }


def mode_picker(table: Table, prefix: str = "") -> Json:
    """Links to the game's modes, and a list of the current one's variants if it has any."""
    game, current = table.game, table.mode
    variants = [
        {"title": mode.variant, "address": f"{game.name}/{mode.name}"}
        for mode in game.modes.values()
        if mode.variant and mode.title == current.title
    ]
    modes = [
        {
            "title": mode.title,
            "address": f"#{prefix}{game.name}/{mode.name}",
            "current": "page" if mode.title == current.title else None,
        }
        for mode in game.main_modes
    ]
    return {"modes": modes, "variants": variants or None, "variant": [table.mode_address]}


def start(table: Table, bot_pace: float) -> Json:
    day = f" {days.written(table.day)}." if table.day else ""
    return mode_picker(table) | {
        "mode_blurb": table.mode.blurb + day,
        "has_bot": table.mode.bot,
        "pace": [f"{bot_pace:g}"],
    }


def result(run: Run) -> str:
    if run.mode.race and not run.finished:
        return counted(run.lines, "line")
    return bests.describe(run.mode, bests.result_of(run))
