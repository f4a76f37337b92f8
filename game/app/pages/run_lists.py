"""The records page's lists of recent and best runs, and the averages above them."""

from collections.abc import Sequence

from game.app import days, setups, titles
from game.app.navigation import Route
from game.app.pages import measures
from game.app.records.record import Record
from game.app.records.records import Records
from game.app.storage import links, results
from game.app.storage.slots import SaveSlot
from game.kit.core.messages import gettext, ngettext, side_by_side
from game.kit.core.standing import Standing
from game.kit.core.validation import InputError
from game.kit.ui.page import Values
from game.kit.ui.words import clock

AVERAGED = 5, 12  # how many of the latest runs each average takes


class Label(Values):
    label: str


class Cell(Label):
    value: str


class AverageRow(Values):
    result: str
    figures: list[Cell]
    about: str


class RunRow(AverageRow):
    address: str


class ListValues(Values):
    result_column: str
    columns: list[Label]
    meanings: list[Label] | None
    averages: list[AverageRow] | None
    averages_note: str | None
    recent_runs: list[RunRow] | None
    best_runs: list[RunRow] | None


def address_of(slot: SaveSlot, record: Record) -> str:
    return f"{Route.RESULT}/{slot.mode_address}/{record.key}"


def values(slot: SaveSlot, records: Records, now: int) -> ListValues:
    history = records.journals.history(slot)
    result, columns = measures.of_result(slot), measures.beside_result(slot)
    recent, charted = history.recent(now), history.charted(now)
    averages = [_average(slot, charted[-size:]) for size in AVERAGED if len(charted) >= size]
    return ListValues(
        result_column=str(result.label)
        if result and not slot.mode.custom_rules
        else gettext("Result"),
        columns=[Label(label=str(column.label)) for column in columns],
        meanings=[Label(label=meaning) for meaning in measures.meanings(columns)] or None,
        averages=averages or None,
        averages_note=_averages_note(slot, recent, charted),
        recent_runs=[_row(slot, each, each.outcome, _setup(slot, each, records)) for each in recent]
        or None,
        best_runs=[_row(slot, record, record.result) for record in history.best] or None,
    )


def _average(slot: SaveSlot, records: Sequence[Record]) -> AverageRow:
    if measure := measures.of_result(slot):
        result = measure.average(records)
    else:
        wins = sum(record.result is not None for record in records)
        result = ngettext("{count} win", "{count} wins", wins)
    return AverageRow(
        result=result,
        figures=[
            Cell(label=str(column.label), value=column.average(records))
            for column in measures.beside_result(slot)
        ],
        about=ngettext(
            "Average of your last {count} game", "Average of your last {count} games", len(records)
        ),
    )


def _averages_note(slot: SaveSlot, recent: list[Record], charted: list[Record]) -> str | None:
    """Say why there is no average yet, or why it does not match the rows under it."""
    if slot.mode.two_players or not slot.mode.is_ranked:  # such runs have no averages
        return None
    all_count = all(record.is_charted(slot.mode) for record in recent)
    missing = AVERAGED[0] - len(charted)
    if missing > 0 and all_count:
        return ngettext(
            "Play {count} more game to see your average.",
            "Play {count} more games to see your average.",
            missing,
        )
    if missing > 0:
        return ngettext(
            "Finish {count} more ranked game to see your average.",
            "Finish {count} more ranked games to see your average.",
            missing,
        )
    if all_count:
        return None
    if slot.mode.race:
        return gettext("The chart and the averages use only ranked games that you finished.")
    return gettext("The chart and the averages use only ranked games.")


def _setup(slot: SaveSlot, record: Record, records: Records) -> str:
    """Name the run's custom rules or its opener, which only its replay knows."""
    if not (slot.mode.custom_rules or slot.mode.openers):
        return ""
    try:
        start = links.header_of(records.shelf.link(slot, record)).start
    except InputError:
        return ""
    name = setups.name_of(start, records.presets)
    return name or setups.describe(start)


def _row(slot: SaveSlot, record: Record, shown: int | None, setup: str = "") -> RunRow:
    """Return a run's row. `shown` is its ranked result under Best, or else its outcome."""
    mode, columns = record.judged_by(slot.mode), measures.beside_result(slot)
    result, about = results.describe(mode, shown), [titles.date_of(record)]
    if record.duel:
        result = titles.record_result(mode, record)
        about.append(clock(record.playing_time))
    elif mode.race and not shown:
        result = gettext("Not finished")
        about.append(titles.lines_of(record))
    day = days.day_with_seed(record.seed) if mode.daily else None
    if day and (not record.when or day != days.day_of(record.when)):
        about.append(gettext("the Daily of {date}", date=days.written(day)))
    notes = titles.record_notes(mode, record)
    cells = [Cell(label=str(column.label), value=column.shown(record)) for column in columns]
    if shown != record.outcome and record.standing is Standing.HELPED:
        outcome = results.describe(mode, record.outcome)
        notes[0] = gettext("score before help ({score} at the end)", score=outcome)
        for cell in cells:  # they include what was played with help
            cell["value"] = measures.UNKNOWN
    return RunRow(
        address=f"#{address_of(slot, record)}",
        result=result,
        figures=cells,
        about=side_by_side(setup, *about, *notes),
    )
