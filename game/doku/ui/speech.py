"""Turns BlockDoku's news into sounds, vibration and words for a screen reader.

The words are enough to play without seeing. In them, rows, columns and boxes count from 1.
"""

from collections.abc import Iterable
from itertools import groupby

from game.doku.modes import GOALS
from game.doku.rules import board as boards
from game.doku.rules.dealing import HAND
from game.doku.rules.held import Held
from game.doku.rules.news import Handling, News, Placement, ReadAloud, RotatedInTray, SentBack
from game.doku.rules.pieces import DRAWINGS, SIZE
from game.doku.rules.run import SLOTS, DokuRun, points
from game.kit.ui.feedback import Feedback
from game.kit.ui.words import task

_LONGEST_BUZZ = 150  # ms


def _numbers(numbers: Iterable[int]) -> str:
    """Return rising numbers as text, with three or more in a row shortened: "1 to 4, 7"."""
    spans = []
    for _, pairs in groupby(enumerate(numbers), key=lambda pair: pair[1] - pair[0]):
        span = [str(number) for _, number in pairs]
        spans += [f"{span[0]} to {span[-1]}"] if len(span) > 2 else span
    return ", ".join(spans)


def cell_names(mask: int) -> str:
    return "; ".join(
        f"row {row + 1}, column {_numbers(cell % SIZE + 1 for cell in cells)}"
        for row, cells in groupby(boards.bits(mask), key=lambda cell: cell // SIZE)
    )


def line_names(lines: list[int]) -> str:
    return " and ".join(
        f"{kind} {number}"
        for kind, group in boards.LINES_BY_KIND.items()
        for number, line in enumerate(group, 1)
        if line in lines
    )


def tray(run: DokuRun) -> str:
    slots = (
        f"{slot}, {DRAWINGS[kind].name}{', no room' if slot in run.dead else ''}"
        for slot, kind in zip(SLOTS, run.tray, strict=True)
        if kind
    )
    return f"Tray: {'; '.join(slots)}." if any(run.tray) else ""


def hovering(run: DokuRun, held: Held) -> str:
    """Say whether the held piece fits, and only then where it is, so a listener can move on."""
    if run.cannot_land:
        return "It does not fit here."
    if taken := held.mask & run.board:
        verdict = f"Blocked at {cell_names(taken)}."
    elif lines := boards.full_lines(run.board | held.mask):
        verdict = f"Fits, and clears {line_names(lines)} for {points(len(lines), run.streak + 1)}."
    else:
        verdict = "Fits."
    return f"{verdict} Covers {cell_names(held.mask)}."


def towards_goal(run: DokuRun) -> str:
    """Say how many lines or points the run has towards its goal, and which pieces are to come."""
    goal = run.goal and run.goal.kind
    done = run.lines if goal == "lines" else run.score if goal == "score" else 0
    later = [DRAWINGS[kind].name for kind in run.pieces_left[len(run.hand) :]]
    coming = ", ".join(later) if len(later) <= HAND else f"{len(later)} more pieces"
    so_far = f"{done:,} so far." if done else ""
    return f"{so_far} Then: {coming}.".lstrip() if coming else so_far


def status(run: DokuRun) -> str:
    held = run.held
    holding = f" Holding the {DRAWINGS[held.kind].name}. {hovering(run, held)}" if held else ""
    goal = f"Goal: {task(run.goal, GOALS)}. {towards_goal(run)} " if run.goal else ""
    return f"{goal}Score {run.score}, streak {run.streak}. {tray(run)}{holding}"


def placement(run: DokuRun, placed: Placement) -> str:
    said = "Placed."
    if placed.lines:
        said += f" Cleared {line_names(placed.lines)} for {placed.points}."
        said += f" Streak {placed.streak}. Score {run.score}."
        said += " Board cleared." if placed.emptied else ""
    elif placed.lost_streak:
        said += " Streak over."
    return f"{said} New hand. {tray(run)}" if placed.dealt else f"{said} {tray(run)}"


def refusal(run: DokuRun) -> str:
    if not run.held:
        return f"Choose a piece that has room. {tray(run)}"
    return f"Still holding the {DRAWINGS[run.held.kind].name}. {hovering(run, run.held)}"


def reading(board: int, kind: boards.LineKind) -> str:
    """Say the free cells of every row, column or box, numbered in reading order."""
    said = []
    for number, line in enumerate(boards.LINES_BY_KIND[kind], 1):
        free = [at for at, cell in enumerate(boards.bits(line), 1) if not board >> cell & 1]
        cells = "empty" if len(free) == SIZE else f"free {_numbers(free)}"
        said.append(f"{kind.capitalize()} {number}: {cells}.")
    return " ".join(said)


def _sound_out(placed: Placement, feedback: Feedback) -> None:
    feedback.sound("settle")
    feedback.buzz(min(8 + 16 * placed.strength, _LONGEST_BUZZ))
    if placed.lines:
        feedback.sound("big clear" if len(placed.lines) > 1 else "clear", rise=placed.strength - 1)
    if placed.emptied or placed.lost_streak > 1:
        feedback.sound("fanfare" if placed.emptied else "fizzle")


def react(run: DokuRun, news: News, feedback: Feedback) -> None:
    held = run.held
    if isinstance(news, Placement):
        _sound_out(news, feedback)
        feedback.say(placement(run, news))
    elif news is Handling.CHOSE and held:
        feedback.sound("lift")
        feedback.say(f"Holding the {DRAWINGS[held.kind].name}. {hovering(run, held)}")
    elif news in (Handling.MOVED, Handling.ROTATED) and held:
        feedback.sound("move" if news is Handling.MOVED else "rotate")
        feedback.say(hovering(run, held))
    elif isinstance(news, RotatedInTray):
        feedback.sound("rotate")
        feedback.say(f"Piece {news.slot} rotated.")
    elif isinstance(news, SentBack):
        feedback.say(f"Put back. {tray(run)}")
    elif news is Handling.REFUSED:
        feedback.sound("refuse")
        feedback.buzz(40)
        feedback.say(refusal(run))
    elif news in (Handling.ASKED_STATUS, Handling.PUT_BACK):
        feedback.say(status(run))
    elif isinstance(news, ReadAloud):
        feedback.say(reading(run.board, news.line_kind))
