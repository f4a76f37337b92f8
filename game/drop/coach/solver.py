"""Finds out whether a goal can be met, and how. It never guesses: past its limit, it gives up."""

from game.drop.coach.garbage_tree import GarbageTree
from game.drop.coach.tree import Key, Node, Problem, Step, Tree
from game.kit.core.thinking import Thinking

LIMIT = 300_000  # positions
# With this many pieces, a depth-first search may never get back to change a bad first move.
_BEAM_FIRST_FROM = 6
_BREADTH = 16


def solve(problem: Problem, limit: int = LIMIT) -> Thinking[list[Step] | None]:
    """Return steps that meet the goal, or None if none do. Past the limit, raise UndecidedError."""
    # First look for a way with no waiting, in which garbage that is not due yet never rises.
    due = tuple(attack for attack in problem.waiting if attack.due <= problem.hard_drop_time)
    at_once = problem._replace(waiting=due, time=problem.hard_drop_time)
    steps = yield from _search((GarbageTree if due else Tree)(at_once, limit))
    if steps is None and any(attack.due > problem.time for attack in problem.waiting):
        return (yield from _search(GarbageTree(problem, limit)))
    return steps


def _search(tree: Tree) -> Thinking[list[Step] | None]:
    for root in tree.roots():
        if root.budget >= _BEAM_FIRST_FROM and (steps := (yield from _beam(tree, root))):
            return steps
        if steps := (yield from _depth_first(tree, root)):
            return steps
    return None


def _beam(tree: Tree, root: Node) -> Thinking[list[Step] | None]:
    """Look for a solution among only the most promising positions. None proves nothing."""
    beam: list[tuple[Node, list[Step]]] = [(root, [])]
    # It leaves most of the work to the exact search, however long the queue.
    breadth = max(1, min(_BREADTH, _BREADTH**2 // root.budget))
    while beam:
        found: dict[Key, tuple[int, Node, list[Step]]] = {}
        for node, steps in beam:
            for cost, step, after in (yield from tree.branches(node))[:breadth]:
                if after is None:
                    return [*steps, step]
                found.setdefault(tree.key(after), (cost, after, [*steps, step]))
        beam = [(node, steps) for _, node, steps in sorted(found.values())[:breadth]]
    return None


def _depth_first(tree: Tree, root: Node) -> Thinking[list[Step] | None]:
    """Try every branch until one meets the goal. It does not recurse, as a queue may be long."""
    path = [(root, iter((yield from tree.branches(root))))]
    steps: list[Step] = []
    failed: set[Key] = set()
    while path:
        for _, step, node in path[-1][1]:
            if node is None:
                return [*steps, step]
            if tree.key(node) not in failed:
                steps.append(step)
                path.append((node, iter((yield from tree.branches(node)))))
                break
        else:
            failed.add(tree.key(path.pop()[0]))
            del steps[-1:]
    return None
