"""Works out the share of a sensible player's tries that succeed.

That player meets the goal whenever one piece can. Otherwise they rank the places of the piece in
play and of the one that Hold brings, tucks too: by the bot's opinion of the stack, and by how many
cells the goal still lacks. Each place is two thirds as likely as the one before. They never look
ahead, throw away a T that they need, or build above rows that they mean to empty.

The share is summed over every solution, so it is exact.
"""

from game.drop.coach import bitboard, reach
from game.drop.coach.aims import aim_at
from game.drop.coach.evaluation import SAFETY
from game.drop.coach.tree import Node, Problem
from tools.puzzles.drop.study import Study

_FALLOFF = 2 / 3
_CELL_TO_FILL = 50
_PLENTY = 99  # a budget under which the solver's bounds rule nothing out


def share(study: Study, falloff: float = _FALLOFF) -> float:
    """Return the share of tries that succeed. With a `falloff` of 0, the best place is taken."""

    def from_here(node: Node) -> float:
        branches = study.winning[node]
        if any(after is None for _, _, after in branches):
            return 1
        weights = {place: falloff**rank for rank, place in enumerate(_ranked(study.problem, node))}
        won = sum(
            weights.get((step.kind, step.cells), 0) * from_here(after)
            for _, step, after in branches
            if after
        )
        return won / sum(weights.values())

    return from_here(study.root) if study.root else 0


def _ranked(problem: Problem, node: Node) -> list[tuple[str, int]]:
    """Return the kind and cells of each move that the player considers, the best-looking first."""
    aim, left = aim_at(problem.goal), node.kind + node.hold + problem.queue[node.dealt :]
    barred, costs = aim.out_of_bounds(node.stack, node.budget), {}
    for kind in left[:2]:
        for cells in reach.places(node.stack, kind):
            stack, lines = bitboard.cleared(node.stack | cells)
            lacking: int | None = 0
            if problem.goal.kind != "empty":
                kept = left.replace(kind, "", 1)
                lacking = aim.distance(stack, node.cleared + lines, _PLENTY, kept)
            if lacking is not None and not cells & barred:
                looks = SAFETY.stack_cost(stack) + SAFETY.move_cost(cells, lines)
                costs[kind, cells] = looks + _CELL_TO_FILL * lacking
    return sorted(costs, key=lambda place: (costs[place], place))
