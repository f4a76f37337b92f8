"""The records page charts the results run by run, and for some games PPS, KPP and faults."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from game.app.records.record import Record
from game.app.storage import results
from game.app.titles import ABBREVIATIONS
from game.kit.core.start import Mode
from game.kit.core.tally import pieces_a_second, presses_a_piece
from game.kit.ui.page import Values
from game.kit.ui.words import chart_points

_HIGHEST_FLOOR = 0.75  # a chart's bottom as a share of its top, so small changes look small

Number = TypeVar("Number", int, float)


class ChartValues(Values):
    chart: str
    chart_caption: str


class Trend(Values):
    title: str
    points: str
    caption: str


class TrendValues(Values):
    trends: list[Trend] | None


def of_results(mode: Mode, charted: Sequence[Record]) -> ChartValues:
    """Chart the results. Better is always higher, so a race has its shortest time at the top."""
    figures = [record.result or 0 for record in charted]
    bottom, top, extremes = min(figures), max(figures), ("lowest", "highest")
    if mode.race:
        bottom, top, extremes = top, bottom, ("fastest", "slowest")
    caption = _caption(figures, lambda figure: results.describe(mode, figure), extremes)
    return ChartValues(
        chart=chart_points(figures, bottom, top), chart_caption=f"{caption} Up is better."
    )


def of_technique(charted: Sequence[Record]) -> TrendValues:
    """Chart PPS, KPP and faults. A run that lacks a count is left out of that chart."""
    runs = [record for record in charted if record.pieces]
    pace = [pieces_a_second(run.pieces, run.playing_time) for run in runs]
    presses = [presses_a_piece(run.presses, run.pieces) for run in runs if run.presses is not None]
    faults = [100 * run.faults / run.pieces for run in runs if run.faults is not None]
    charts = (
        (f"PPS: {ABBREVIATIONS['PPS']}", pace, 2, "Up"),
        (f"KPP: {ABBREVIATIONS['KPP']}", presses, 2, "Down"),
        ("Faults per 100 pieces", faults, 1, "Down"),
    )
    return TrendValues(trends=[_trend(*chart) for chart in charts if len(chart[1]) > 1] or None)


def _trend(title: str, figures: list[float], digits: int, better: str) -> Trend:
    low, high = min(figures), max(figures)
    caption = _caption(figures, lambda figure: f"{figure:.{digits}f}", ("lowest", "highest"))
    return Trend(
        title=title,
        points=chart_points(figures, min(low, _HIGHEST_FLOOR * high), high),
        caption=f"{caption} {better} is better.",
    )


def _caption(
    figures: list[Number], written: Callable[[Number], str], extremes: tuple[str, str]
) -> str:
    """Describe a chart by its first and last figures, and its extremes if those are others."""
    first, last, least, most = map(written, (figures[0], figures[-1], min(figures), max(figures)))
    caption = f"From {first} to {last} over {len(figures)} runs"
    if {least, most} == {first, last}:
        return f"{caption}."
    return f"{caption}; {extremes[0]} {least}, {extremes[1]} {most}."
