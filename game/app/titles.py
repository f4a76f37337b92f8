"""The titles, results and notes that several screens show are worded here."""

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
ABBREVIATIONS = {
    "PPS": "pieces per second",
    "KPP": "key presses per piece",
    "APM": "attack per minute",
}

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
    """The readouts beside any board, and the board's label for screen readers."""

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


def standing_note(mode: Mode, standing: Standing) -> str:
    """Return a few words for a run's standing, or "" for a ranked run."""
    return str(mode.custom_note) if standing is Standing.CUSTOM else _NOTES[standing]


def notes(mode: Mode, standing: Standing, attempt: int = 0, days_late: int = 0) -> list[str]:
    """Return the notes that set a run apart from a ranked first try on the right day."""
    which_try = f"try {attempt}" if attempt > 1 else ""
    late = "played later" if days_late > 0 else "played early" if days_late else ""
    return list(filter(None, (standing_note(mode, standing), which_try, late)))


def record_notes(mode: Mode, record: Record) -> list[str]:
    """Return `notes` for a record, with any result before help and whether it was thrown away."""
    late = record.days_late if record.attempt else 0
    remarks = notes(mode, record.standing, record.attempt, late)
    if record.standing is Standing.HELPED and record.result not in (None, record.outcome):
        remarks[0] = f"{results.describe(mode, record.result)} before help"
    return [*remarks, "thrown away"] if record.fate is Fate.THROWN else remarks


@lru_cache(maxsize=1)  # asked for in every frame
def run_titles(slot: SaveSlot, standing: Standing, attempt: int = 0, days_late: int = 0) -> Titles:
    needs_no_note = slot.mode.set_up and standing is Standing.CUSTOM
    remarks = "" if needs_no_note else ", ".join(notes(slot.mode, standing, attempt, days_late))
    return Titles(
        game=slot.game.name,
        game_title=slot.game.title,
        mode_title=mode_title(slot) + (f" ({remarks})" if remarks else ""),
    )


def cost_of_help(daily: SaveSlot) -> str:
    day = f" of {days.written(daily.day)}" if daily.day else ""
    return f"Later tries at the Daily{day} won’t count as records."


def mode_picker(slot: SaveSlot, prefix: str = "") -> ModePicker:
    """Return links to the game's modes, and the current mode's variants (but not a bot's levels).

    `prefix` goes before each link, as in "records/". Only then are the modes that start from a
    position listed, because they have records but no start card.
    """
    game, family = slot.game, slot.mode.family
    set_up = [mode for mode in game.modes.values() if mode.set_up and prefix]
    variants = [
        VariantOption(title=str(mode.variant_label), address=f"{game.name}/{mode.name}")
        for mode in game.modes.values()
        if mode.variant_label and mode.family == family and not mode.duel
    ]
    modes = [
        ModeLink(
            title=str(mode.title),
            address=f"#{prefix}{game.name}/{mode.name}",
            current="page" if mode.family == family else None,
        )
        for mode in game.main_modes + set_up
    ]
    return ModePicker(modes=modes, variants=variants or None, variant=Field(slot.mode_address))


def run_result(run: Run) -> str:
    """Describe how a run stands or ended, such as "Goal met", "Won 2–1" or its score."""
    if run.goal:
        return "Goal met" if run.finished else "Goal not met"
    if duel := run.duel:
        if not (duel.won or duel.lost):  # no round has ended, or there was no rival
            return f"{counted(duel.attack, 'row')} of attack"
        return _match_result(duel, run.finished) if run.over else f"{duel.won}–{duel.lost}"
    return _solo_result(run.mode, results.result_of(run), counted(run.lines, "line"))


def record_result(mode: Mode, record: Record) -> str:
    """Describe how a recorded run ended, including any part that was played with help."""
    if record.duel:
        return _match_result(record.duel, record.outcome is not None)
    return _solo_result(mode, record.outcome, lines_of(record))


def lines_of(record: Record) -> str:
    """Return the record's lines as text. One that continues another run counts only its own."""
    lines = counted(record.lines, "line")
    return f"{lines} added" if record.is_continuation else lines


def _match_result(duel: Duel, is_won: bool) -> str:
    word = "Won" if is_won else "Lost" if duel.lost > duel.won else "Left at"
    return f"{word} {duel.won}–{duel.lost}"


def _solo_result(mode: Mode, result: int | None, lines: str) -> str:
    """Return the score or time. An unfinished race has no time, so it shows its lines."""
    is_unfinished = mode.race and result is None
    return lines if is_unfinished else results.describe(mode, result)


def share_text(slot: SaveSlot, result: str, notes: list[str]) -> str:
    text = f"{full_title(slot)}: {result}"
    return f"{text} ({', '.join(notes)})" if notes else text


def date_of(record: Record) -> str:
    return days.written(days.day_of(record.when)) if record.when else "Date not known"
