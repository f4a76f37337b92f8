"""The words around a board that several screens share."""

from functools import lru_cache
from typing import Final

from game.app import days
from game.app.records.record import Fate, Record
from game.app.storage import results
from game.app.storage.slots import SaveSlot
from game.kit.core.duel import Duel
from game.kit.core.run import Run
from game.kit.core.standing import Standing
from game.kit.core.start import Mode
from game.kit.ui.geometry import Box
from game.kit.ui.page import Field, Values
from game.kit.ui.words import Figure, counted

VARIANT_ENTRY: Final = "variant"
# The first words of these pages' addresses.
RECORDS, RESULT, CONTINUE = "records", "result", "play"
PUZZLES, EDITOR = "puzzles", "editor"


_NOTES = {
    Standing.RANKED: "",
    Standing.HELPED: "with help",
    Standing.RETRY: "unranked retry",
    Standing.BRANCH: "played on from a replay",
    Standing.RACE: "unranked race",
    Standing.PROGRAM: "played by a program",
}


class Titles(Values):
    game: str
    game_title: str
    mode_title: str


class StageValues(Values):
    """What stands around any board."""

    shape: str
    stats_box: Box | None
    stats: list[Figure]
    board_label: str


class ModeLink(Values):
    title: str
    address: str
    current: str | None


class VariantOption(Values):
    title: str
    address: str


class ModePicker(Values):
    modes: list[ModeLink]
    variants: list[VariantOption] | None
    variant: Field


def mode_title(slot: SaveSlot) -> str:
    return slot.mode.full_title + (f", {days.written(slot.day)}" if slot.day else "")


def full_title(slot: SaveSlot) -> str:
    return f"{slot.game.title} {mode_title(slot)}"


def note(mode: Mode, standing: Standing) -> str:
    """Empty for a ranked run."""
    return mode.custom_note if standing is Standing.CUSTOM else _NOTES[standing]


def notes(mode: Mode, standing: Standing, attempt: int = 0, days_late: int = 0) -> list[str]:
    """All that sets a run apart from a ranked first try on its day."""
    late = "played later" if days_late > 0 else "played early" if days_late else ""
    return [it for it in (note(mode, standing), f"try {attempt}" * (attempt > 1), late) if it]


def notes_on(mode: Mode, record: Record) -> list[str]:
    late = record.days_late if record.attempt else 0
    said = notes(mode, record.standing, record.attempt, late)
    if record.standing is Standing.HELPED and record.result not in (None, record.outcome):
        said[0] = f"{results.describe(mode, record.result)} before help"
    return said + ["thrown away"] * (record.fate is Fate.THROWN)


@lru_cache(maxsize=1)  # asked for in every frame
def of_run(slot: SaveSlot, standing: Standing, attempt: int = 0, days_late: int = 0) -> Titles:
    is_plain = slot.mode.set_up and standing is Standing.CUSTOM
    said = "" if is_plain else ", ".join(notes(slot.mode, standing, attempt, days_late))
    return Titles(
        game=slot.game.name,
        game_title=slot.game.title,
        mode_title=mode_title(slot) + (f" ({said})" if said else ""),
    )


def cost_of_help(daily: SaveSlot) -> str:
    day = f" of {days.written(daily.day)}" if daily.day else ""
    return f"Later tries at the Daily{day} won’t count as records."


def mode_picker(slot: SaveSlot, prefix: str = "") -> ModePicker:
    """Links to the game's modes, and a list of this one's variants, unless they are levels.

    Modes that are set up have no start card, so they are listed only on pages with a `prefix`.
    """
    game, family = slot.game, slot.mode.family
    set_up = [mode for mode in game.modes.values() if mode.set_up and prefix]
    variants = [
        VariantOption(title=mode.variant_label, address=f"{game.name}/{mode.name}")
        for mode in game.modes.values()
        if mode.variant_label and mode.family == family and not mode.duel
    ]
    modes = [
        ModeLink(
            title=mode.title,
            address=f"#{prefix}{game.name}/{mode.name}",
            current="page" if mode.family == family else None,
        )
        for mode in game.main_modes + set_up
    ]
    return ModePicker(modes=modes, variants=variants or None, variant=Field(slot.mode_address))


def result(run: Run) -> str:
    if run.goal:
        return "Goal met" if run.finished else "Goal not met"
    if duel := run.duel:
        if not (duel.won or duel.lost):  # it may have had no rival
            return f"{counted(duel.attack, 'row')} of attack"
        return _verdict(duel, run.finished) if run.over else f"{duel.won}–{duel.lost}"
    return _outcome(run.mode, results.result_of(run), counted(run.lines, "line"))


def outcome(mode: Mode, record: Record) -> str:
    if record.duel:
        return _verdict(record.duel, record.outcome is not None)
    return _outcome(mode, record.outcome, lines_of(record))


def lines_of(record: Record) -> str:
    lines = counted(record.lines, "line")
    return f"{lines} added" if record.is_continuation else lines


def _verdict(duel: Duel, is_won: bool) -> str:
    word = "Won" if is_won else "Lost" if duel.lost > duel.won else "Left at"
    return f"{word} {duel.won}–{duel.lost}"


def _outcome(mode: Mode, result: int | None, lines: str) -> str:
    """A race that was not finished has only its lines to show."""
    is_unfinished = mode.race and result is None
    return lines if is_unfinished else results.describe(mode, result)


def shared(slot: SaveSlot, result: str, said: list[str]) -> str:
    """The words that go with a run's link."""
    return f"{full_title(slot)}: {result}" + f" ({', '.join(said)})" * bool(said)


def date_of(record: Record) -> str:
    return days.written(days.day_of(record.when)) if record.when else "Date not known"
