"""Finds out whether a run's goal can still be met, and how. An answer is never a guess.

The search is depth first, and skips only positions that it has seen or that `bounds` rules out. The
last two moves are narrowed to those that clear enough, which decides one hand quickly on any board.
With more than three moves to go, the best-rated placement is tried first.
"""

from collections.abc import Iterable, Iterator
from itertools import accumulate, chain
from math import ceil
from typing import NamedTuple

from game.doku.coach import bounds
from game.doku.coach.base_weights import SAFETY, SCORE
from game.doku.coach.beam import Candidate, continuations
from game.doku.coach.evaluation import quick_rating
from game.doku.rules.board import bits, cleared, full_lines
from game.doku.rules.dealing import HAND
from game.doku.rules.pieces import DRAWINGS, KINDS, SIZE
from game.doku.rules.placements import MASKS, STEPS, Step, completing, fitting, of_kinds
from game.doku.rules.run import DokuRun, points, read_move
from game.kit.core.goal import GoalName
from game.kit.core.messages import ngettext
from game.kit.core.run import Move
from game.kit.core.thinking import Thinking, UndecidedError

LIMIT = 500_000  # positions of work, after which a search gives up
# Rating a position is one unit of work. Listing its moves, or narrowing them, takes this many.
_LISTING_WORK, _NARROWING_WORK = 3, 20
_POSITIONS_A_SLICE = 40
_CELL_COUNT = {kind: drawing.rows.count("#") for kind, drawing in DRAWINGS.items()}


class Task(NamedTuple):
    """A copy of all that the search needs from a run, so that the run may go on meanwhile."""

    board: int
    tray: tuple[str | None, ...]
    queue: str
    streak: int
    goal: GoalName
    amount: int  # lines or points still wanted, or pieces still to place
    chosen: int | None = None  # the slot of the held piece, which is tried first
    choice_is_final: bool = False  # the held piece cannot be put back, so it must go first


class _Node(NamedTuple):
    board: int
    hand: str
    dealt: int  # how many pieces of the queue have been dealt
    streak: int
    amount: int  # as in `Task`; the goal is met when this reaches 0
    moves: int  # how many more may be made


def task_of(run: DokuRun) -> Task:
    assert run.goal
    position = run.board, tuple(run.tray), run.pieces_left[len(run.hand) :], run.streak
    amount = 1 if run.goal.kind == "empty" else run.still_to_do  # even an empty board needs a move
    return Task(*position, run.goal.kind, amount, run.chosen, not run.mode.undo)


def solve(run: DokuRun) -> Thinking[list[Move] | None]:
    """Return moves that meet the goal, or None. They may need the held piece to be put back."""
    if run.finished:
        return []
    task = task_of(run)
    steps = yield from Search(task).steps()
    return None if steps is None else as_moves(task, steps)


def as_moves(task: Task, steps: Iterable[Step]) -> list[Move]:
    """Return the steps as moves, by working out which slot each piece comes from."""
    tray, slot, dealt = list(task.tray), task.chosen, 0
    moves: list[Move] = []
    for kind, turns, row, column in steps:
        if not any(tray):
            tray, dealt = [*task.queue[dealt : dealt + HAND]], dealt + HAND
        if moves or not slot or tray[slot - 1] != kind:
            slot = tray.index(kind) + 1
        tray[slot - 1] = None
        moves.append(read_move(slot, turns, row, column))
    return moves


class Search:
    def __init__(self, task: Task, limit: int = LIMIT) -> None:
        self._task, self._limit = task, limit
        self._cells_dealt = [0, *accumulate(_CELL_COUNT[kind] for kind in task.queue)]
        self._weights = SCORE if task.goal == "score" else SAFETY
        self._seen: set[_Node] = set()
        self._pause_at = _POSITIONS_A_SLICE
        self.work = 0

    def steps(self) -> Thinking[list[Step] | None]:
        """Return steps that meet the goal, or None. Past the limit, raise UndecidedError."""
        task = self._task
        hand = "".join(filter(None, task.tray))
        chosen = task.chosen and task.tray[task.chosen - 1]
        firsts = (
            [chosen, "" if task.choice_is_final else hand.replace(chosen, "")] if chosen else [hand]
        )
        pieces = len(hand) + len(task.queue)
        for kinds in filter(None, firsts):
            # Short ways come first, so that a hint does not begin with a needless move.
            for moves in (*range(1, min(HAND, pieces)), pieces):
                root = _Node(task.board, hand, 0, task.streak, task.amount, moves)
                if way := (yield from self._way_from(root, kinds)):
                    return [STEPS[number] for number in way]
        return None

    def _way_from(self, root: _Node, kinds: str) -> Thinking[list[int] | None]:
        """Search from `root`, first placing one of `kinds`. Recursion would overflow a browser."""
        stack = [(0, root, (yield from self._worth_trying(root, kinds)))]
        while stack:
            _, node, untried = stack[-1]
            for number in untried:
                child = self._after(node, number)
                if child.amount <= 0:
                    return [made for made, _, _ in stack[1:]] + [number]
                self.work += 1
                if self.work >= self._pause_at:
                    yield self._progress()
                if child.moves and child not in self._seen:
                    self._seen.add(child)
                    tries = yield from self._worth_trying(child, child.hand)
                    stack.append((number, child, tries))
                    break
            else:
                stack.pop()
        return None

    def _progress(self) -> float:
        if self.work > self._limit:
            raise UndecidedError(
                ngettext(
                    "The solver does not know. It stopped after {count} position.",
                    "The solver does not know. It stopped after {count} positions.",
                    self._limit,
                )
            )
        self._pause_at = self.work + _POSITIONS_A_SLICE
        return self.work / self._limit

    def _after(self, node: _Node, number: int) -> _Node:
        goal, placed = self._task.goal, node.board | MASKS[number]
        board = cleared(placed)
        lines = len(full_lines(placed)) if board != placed else 0
        streak = node.streak + 1 if lines and goal == "score" else 0
        if goal == "score":
            gain = points(lines, streak)
        elif goal == "lines":
            gain = lines
        else:
            gain = 1 if goal == "place" or not board else 0
        hand, dealt = self._hand_after(node, STEPS[number].kind)
        return _Node(board, hand, dealt, streak, node.amount - gain, node.moves - 1)

    def _hand_after(self, node: _Node, kind: str) -> tuple[str, int]:
        if rest := node.hand.replace(kind, "", 1):
            return rest, node.dealt
        hand = self._task.queue[node.dealt : node.dealt + HAND]
        return hand, node.dealt + len(hand)

    def _worth_trying(self, node: _Node, kinds: str) -> Thinking[Iterator[int]]:
        """Return the placements of `kinds` that could lead to the goal, in the order to try."""
        self.work += _LISTING_WORK
        fits = fitting(node.board)
        own = fits & of_kinds(kinds)
        if not own or self._out_of_reach(node):
            return bits(0)
        if node.moves > HAND:
            return (yield from self._best_first(node, kinds))
        clearing = own & completing(node.board)
        quiet = own ^ clearing  # those that clear nothing
        if node.moves == 1 and self._task.goal != "place":
            quiet = 0
        elif node.moves == 2:
            setting_up = 0
            for kind in dict.fromkeys(kinds):
                setting_up |= self._setting_up(node, kind, quiet, fits)
                if self.work >= self._pause_at:
                    yield self._progress()
            quiet = setting_up
        return chain(bits(clearing), bits(quiet))

    def _out_of_reach(self, node: _Node) -> bool:
        goal = self._task.goal
        if goal == "place":
            return node.amount > node.moves
        to_come = self._cells_dealt[-1] - self._cells_dealt[node.dealt]
        lines = bounds.most_lines(
            node.board, to_come + sum(map(_CELL_COUNT.__getitem__, node.hand))
        )
        if goal == "score":
            return node.amount > bounds.most_points(lines, node.moves, node.streak)
        return node.amount > lines if goal == "lines" else node.board.bit_count() >= SIZE * lines

    def _setting_up(self, node: _Node, kind: str, quiet: int, fits: int) -> int:
        """Return the `quiet` placements of `kind` after which one last move might meet the goal."""
        # A quiet move frees no cell, so the last piece must be among those that fit already.
        last, _ = self._hand_after(node, kind)
        blocks = (
            node.board.bit_count() + _CELL_COUNT[kind] + min(map(_CELL_COUNT.__getitem__, last))
        )
        lines_needed: dict[GoalName, int] = {
            "place": 0,
            "lines": node.amount,
            "score": ceil((node.amount + 50) / 150),  # with no streak, n lines score 150n − 50
            "empty": ceil(blocks / SIZE),
        }
        lines = lines_needed[self._task.goal]
        self.work += _NARROWING_WORK if lines else 0
        return bounds.setting_up(node.board, quiet & of_kinds(kind), fits & of_kinds(last), lines)

    def _best_first(self, node: _Node, kinds: str) -> Thinking[Iterator[int]]:
        """Return the placements of those kinds that fit, from the best rated to the worst."""
        weights, worth = self._weights, {}
        here = Candidate(node.board, node.hand, node.streak, 0, ())
        for number, position, filled in continuations(here, sorted(kinds, key=KINDS.index)):
            board, _, streak, score = position
            worth[number] = weights.point * score + quick_rating(weights, board, filled, streak)
            self.work += 1
            if self.work >= self._pause_at:
                yield self._progress()
        return iter(sorted(worth, key=worth.__getitem__, reverse=True))
