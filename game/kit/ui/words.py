"""Numbers as players read them."""

from collections.abc import Mapping, Sequence
from typing import Literal

from game.kit.core.goal import Goal, GoalKind
from game.kit.ui.page import Values

Tone = Literal["good", "poor", "hot"]


class Figure(Values):
    id: str
    label: str
    value: str
    tone: Tone | None  # makes it stand out


def figure(name: str, label: str, value: str, tone: Tone | None = None) -> Figure:
    return {"id": name, "label": label, "value": value, "tone": tone}


def labelled(labels: Mapping[str, str], /, **values: str) -> list[Figure]:
    """Both are by id."""
    return [figure(name, labels[name], value) for name, value in values.items()]


def clock(ms: int, digits: int = 0) -> str:
    """Minutes and seconds, with up to three digits of the second, never rounded up."""
    minutes, seconds = divmod(ms // 1000, 60)
    fraction = f".{ms % 1000:03}"[: digits + 1] if digits else ""
    return f"{minutes}:{seconds:02}{fraction}"


def lag(ms: int, digits: int = 1) -> str:
    """Seconds behind, or with a minus ahead."""
    return f"{ms / 1000:+.{digits}f}".replace("-", "−")


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def task(goal: Goal, kinds: Mapping[str, GoalKind]) -> str:
    kind = kinds[goal.kind]
    return kind.task.format(counted(goal.amount, kind.noun))


def chart_points(values: Sequence[float], bottom: float, top: float) -> str:
    """An SVG line through the values, from left to right across a square of 100."""
    last = max(1, len(values) - 1)
    heights = ((value - bottom) / (top - bottom) if top != bottom else 0.5 for value in values)
    return " ".join(f"{100 * n / last:.1f},{100 - 100 * y:.1f}" for n, y in enumerate(heights))
