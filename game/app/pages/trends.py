"""The records page's charts of how a mode is played: pace, presses and faults, run by run."""

from collections.abc import Sequence

from game.app.records.record import Record
from game.kit.ui.page import Values
from game.kit.ui.words import chart_points

_HIGHEST_FLOOR = 0.75  # of a chart's top, so that a small change does not look like a large one


class Trend(Values):
    title: str
    points: str
    caption: str


class TrendValues(Values):
    trends: list[Trend] | None


def values(charted: Sequence[Record]) -> TrendValues:
    """The first two are a final card's figures. A row with no count has no point in its chart."""
    runs = [it for it in charted if it.pieces]
    pace = [1000 * it.pieces / max(1000, it.time) for it in runs]
    presses = [it.presses / it.pieces for it in runs if it.presses is not None]
    faults = [100 * it.faults / it.pieces for it in runs if it.faults is not None]
    charts = (
        ("Pieces a second", pace, 2, "Up"),
        ("Presses a piece", presses, 2, "Down"),
        ("Faults per 100 pieces", faults, 1, "Down"),
    )
    return TrendValues(trends=[_trend(*chart) for chart in charts if len(chart[1]) > 1] or None)


def _trend(title: str, figures: list[float], digits: int, better: str) -> Trend:
    low, high = min(figures), max(figures)
    first, last, least, most = (f"{it:.{digits}f}" for it in (figures[0], figures[-1], low, high))
    caption = f"From {first} to {last} over {len(figures)} runs"
    caption += "." if {least, most} == {first, last} else f"; lowest {least}, highest {most}."
    return Trend(
        title=title,
        points=chart_points(figures, min(low, _HIGHEST_FLOOR * high), high),
        caption=f"{caption} {better} is better.",
    )
