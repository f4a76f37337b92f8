"""Whether a goal can be met, and how. The answer is exact, or there is none."""

from game.drop.coach.garbage_tree import GarbageTree
from game.drop.coach.tree import Key, Node, Problem, Step, Tree
from game.kit.core.thinking import Thinking

LIMIT = 300_000  # positions
_FAR = 6  # pieces; so deep a search may never get back to mend its first moves
_BREADTH = 16


def solve(problem: Problem, limit: int = LIMIT) -> Thinking[list[Step] | None]:
    """Steps that meet the goal, or None if there are none. Past the limit, UndecidedError."""
    # First look for a way with no waiting, in which garbage that is not due yet never rises.
    due = tuple(rows for rows in problem.waiting if rows.due <= problem.hard_drop_time)
    at_once = problem._replace(waiting=due, time=problem.hard_drop_time)
    steps = yield from _search((GarbageTree if due else Tree)(at_once, limit))
    if steps is None and any(rows.due > problem.time for rows in problem.waiting):
        return (yield from _search(GarbageTree(problem, limit)))
    return steps


def _search(tree: Tree) -> Thinking[list[Step] | None]:
    for root in tree.roots():
        if root.budget >= _FAR and (steps := (yield from _beam(tree, root))):
            return steps
        if steps := (yield from _depth_first(tree, root)):
            return steps
    return None


def _beam(tree: Tree, root: Node) -> Thinking[list[Step] | None]:
    """A quick look that keeps only the most promising positions. Its None proves nothing."""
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
    # The path is a list, not a recursion, since a queue may be very long.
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
