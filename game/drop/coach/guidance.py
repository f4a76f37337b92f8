"""Directions to a place, and what the coach says of a run that has a goal, from the solver."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from game.drop.coach import bitboard, routes, solver
from game.drop.coach.routes import Stance
from game.drop.coach.tree import Problem, Step
from game.drop.rules.finesse import SLIDES
from game.drop.rules.moves import DIRECTIONS, Presses
from game.drop.rules.well import Well
from game.drop.ui import art
from game.kit.advice import Advice, Sketch
from game.kit.core.thinking import Thinking, UndecidedError, within
from game.kit.ui.words import counted


def sketch(step: Step, label: str = "") -> Sketch:
    return Sketch(art.on_screen(bitboard.to_piece(step.kind, step.cells)), "accent", label)


def hint(problem: Problem) -> Thinking[list[Advice]]:
    try:
        steps = yield from solver.solve(problem)
    except UndecidedError:
        return [Advice("There are too many ways to try, so I cannot tell. Play on, or {undo}.")]
    if not steps:
        return [Advice("The goal cannot be met from here. Go back with {undo}.")]
    return (yield from directions(problem.well, problem.stance, steps[0]))


def directions(
    well: Well, stance: Stance, step: Step, locks: bool = False
) -> Thinking[list[Advice]]:
    """First where, and then how. `locks` says that a resting piece will not wait."""
    new = Stance.appearing(well, step.kind)
    stance = new if step.hold else stance
    presses = yield from within(
        routes.route(well, stance, step.cells, "full" if step.spin else ""), 1, 1
    )
    sketches, keys = (sketch(step),), ", ".join([*_in_words(presses), "{hard}"])
    if locks and "floor" in presses:
        keys += ". Be quick: it locks after resting half a second."
    is_tuck = presses[-1:] and presses[-1] in DIRECTIONS and "floor" in presses
    verb = "spin it in" if step.spin else "tuck it in" if is_tuck else "put it"
    where = Advice(f"{verb.capitalize()} here. Ask again for how.", sketches)
    how = Advice(f"From {'the top' if stance == new else 'here'}: {keys}", sketches)
    if not step.hold:
        return [where, how]
    return [
        Advice(f"Hold, then {verb} here. Ask again for how.", sketches, then=where),
        Advice(f"First {{hold}}. Then, from the top: {keys}", sketches, then=how),
    ]


def last_chance(problems: Sequence[Problem]) -> Thinking[tuple[int, Step] | None]:
    """The last of a run's moments at which the goal could be met, and how. None if not known."""
    try:
        for index in reversed(range(len(problems))):
            if steps := (yield from solver.solve(problems[index])):
                return index, steps[0]
            yield 0
    except UndecidedError:
        pass
    return None


def _in_words(presses: Presses) -> Iterator[str]:
    for press, repeats in groupby(presses):
        times = len(list(repeats))
        if press == "floor":
            yield "{soft} until it lands"
        elif press == "down":
            yield f"{{soft}} just {counted(times, 'row')}"
        elif press in SLIDES:
            yield f"{{{SLIDES[press]}}} all the way"
        elif press in DIRECTIONS and times > 1:
            yield f"{{{press}}} {times} times"
        else:
            yield from [f"{{{press}}}"] * times
