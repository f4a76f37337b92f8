"""How BlockDoku's news sounds, feels and is spoken.

The words are enough to play it unseen. Rows, columns and boxes count from 1.
"""

from collections.abc import Iterable
from itertools import groupby

from game.doku.modes import GOALS
from game.doku.rules import board as boards
from game.doku.rules.dealing import HAND
from game.doku.rules.held import Held
from game.doku.rules.news import Handled, News, Placement, Reading, SentBack, TurnedInTray
from game.doku.rules.pieces import DRAWINGS, SIZE
from game.doku.rules.run import SLOTS, DokuRun, points
from game.kit.ui.feedback import Feedback
from game.kit.ui.words import task

_LONGEST_BUZZ = 150  # ms
_LINE_WORDS = {"row": "row", "column": "column", "box": "box"}


def _numbers(numbers: Iterable[int]) -> str:
    """Such as "1 to 4, 7"."""
    spans = []
    for _, pairs in groupby(enumerate(numbers), key=lambda pair: pair[1] - pair[0]):
        span = [str(number) for _, number in pairs]
        spans += [f"{span[0]} to {span[-1]}"] if len(span) > 2 else span
    return ", ".join(spans)


def covered(mask: int) -> str:
    return "; ".join(
        f"row {row + 1}, column {_numbers(cell % SIZE + 1 for cell in cells)}"
        for row, cells in groupby(boards.bits(mask), key=lambda cell: cell // SIZE)
    )


def named(lines: list[int]) -> str:
    return " and ".join(
        f"{_LINE_WORDS[kind]} {number}"
        for kind, group in boards.LINES_BY_KIND.items()
        for number, line in enumerate(group, 1)
        if line in lines
    )


def tray(run: DokuRun) -> str:
    slots = (
        f"{slot}, {DRAWINGS[kind].name}{', no room' * (slot in run.dead)}"
        for slot, kind in zip(SLOTS, run.tray, strict=True)
        if kind
    )
    return f"Tray: {'; '.join(slots)}." if any(run.tray) else ""


def hovering(run: DokuRun, held: Held) -> str:
    """The verdict comes first, so that a listener can move on without hearing the rest."""
    if run.aloft:
        return "It is over no free place."
    if taken := held.mask & run.board:
        verdict = f"Blocked at {covered(taken)}."
    elif lines := boards.full_lines(run.board | held.mask):
        verdict = f"Fits, and clears {named(lines)} for {points(len(lines), run.streak + 1)}."
    else:
        verdict = "Fits."
    return f"{verdict} Covers {covered(held.mask)}."


def towards_goal(run: DokuRun) -> str:
    """How far the run is, and the pieces that are not yet dealt."""
    done = {"lines": run.lines, "score": run.score}.get(run.goal.kind if run.goal else "")
    later = [DRAWINGS[kind].name for kind in run.pieces_left[len(run.hand) :]]
    coming = ", ".join(later) if len(later) <= HAND else f"{len(later)} more pieces"
    return " ".join(
        filter(None, [f"{done:,} so far." if done else "", coming and f"Then: {coming}."])
    )


def status(run: DokuRun) -> str:
    held = run.held
    holding = f" Holding the {DRAWINGS[held.kind].name}. {hovering(run, held)}" if held else ""
    goal = f"Goal: {task(run.goal, GOALS)}. {towards_goal(run)} " if run.goal else ""
    return f"{goal}Score {run.score}, streak {run.streak}. {tray(run)}{holding}"


def placement(run: DokuRun, placed: Placement) -> str:
    said = "Placed."
    if placed.lines:
        said += f" Cleared {named(placed.lines)} for {placed.points}."
        said += f" Streak {placed.streak}. Score {run.score}.{' Board cleared.' * placed.emptied}"
    elif placed.broken:
        said += " Streak over."
    return f"{said}{' New hand.' * placed.dealt} {tray(run)}"


def refusal(run: DokuRun) -> str:
    if not run.held:
        return f"Choose a piece that has room. {tray(run)}"
    return f"Still holding the {DRAWINGS[run.held.kind].name}. {hovering(run, run.held)}"


def reading(board: int, kind: str) -> str:
    """The free cells of every row, column or box, numbered in reading order."""
    said = []
    for number, line in enumerate(boards.LINES_BY_KIND[kind], 1):
        free = [at for at, cell in enumerate(boards.bits(line), 1) if not board >> cell & 1]
        cells = "empty" if len(free) == SIZE else f"free {_numbers(free)}"
        said.append(f"{_LINE_WORDS[kind].capitalize()} {number}: {cells}.")
    return " ".join(said)


def _sound_out(placed: Placement, feedback: Feedback) -> None:
    feedback.sound("settle")
    feedback.buzz(min(8 + 16 * placed.strength, _LONGEST_BUZZ))
    if placed.lines:
        feedback.sound("big clear" if len(placed.lines) > 1 else "clear", rise=placed.strength - 1)
    if placed.emptied or placed.broken > 1:
        feedback.sound("fanfare" if placed.emptied else "fizzle")


def react(run: DokuRun, news: News, feedback: Feedback) -> None:
    held = run.held
    if isinstance(news, Placement):
        _sound_out(news, feedback)
        feedback.say(placement(run, news))
    elif news is Handled.CHOSE and held:
        feedback.sound("lift")
        feedback.say(f"Holding the {DRAWINGS[held.kind].name}. {hovering(run, held)}")
    elif news in (Handled.MOVED, Handled.TURNED) and held:
        feedback.sound("move" if news is Handled.MOVED else "rotate")
        feedback.say(hovering(run, held))
    elif isinstance(news, TurnedInTray):
        feedback.sound("rotate")
        feedback.say(f"Piece {news.slot} turned.")
    elif isinstance(news, SentBack):
        feedback.say(f"Put back. {tray(run)}")
    elif news is Handled.REFUSED:
        feedback.sound("refuse")
        feedback.buzz(40)
        feedback.say(refusal(run))
    elif news in (Handled.ASKED_STATUS, Handled.PUT_BACK):
        feedback.say(status(run))
    elif isinstance(news, Reading):
        feedback.say(reading(run.board, news.line_kind))
