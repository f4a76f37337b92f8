"""The hint bot, which chooses a place for a piece by a beam search over Hold and Next.

Work is counted in positions and all arithmetic is on integers, so every device chooses alike.
"""

from collections.abc import Iterable
from typing import NamedTuple

from game.drop.coach import bitboard, reach
from game.drop.coach.bitboard import STRIDE, UNDER_RIM
from game.drop.coach.evaluation import Evaluation, Style, evaluation_for
from game.drop.rules import finesse
from game.drop.rules.pieces import Piece
from game.drop.rules.well import Well
from game.drop.ruleset import NEXT_COUNT
from game.kit.core.thinking import Thinking


class Choice(NamedTuple):
    hold: bool  # press Hold first
    piece: Piece  # where it lands


class _Plan(NamedTuple):
    """A way to place the next few pieces. Plans sort by their cost."""

    cost: int
    paid: int  # the part of the cost that came from the moves, not from the stack they left
    stack: int
    spare: str  # the piece that Hold would bring; empty if it is not known
    first: tuple[str, int] | None  # the kind and cells of the first piece


def choose(
    well: Well,
    kind: str,
    hold: str | None,
    can_hold: bool,
    upcoming: str,
    style: Style,
    *,
    clean: bool = False,
    instant_gravity: bool = False,
    origin: Piece | None = None,
    tucks: bool = False,
) -> Thinking[Choice | None]:
    """Return where to put the piece in play, or None if it can go nowhere.

    With `clean`, only places that bury no hole and do not end the run will do. `origin` is where
    the piece is, if it may have moved. With `tucks`, it may also be shifted or rotated in under an
    overhang, except under instant gravity.
    """
    evaluation = evaluation_for(style, well.height)
    # Hold with an empty box brings the next piece, so treat that piece as the held one.
    known = (hold or "") + upcoming[:NEXT_COUNT]
    spare, later = known[:1], known[1 : evaluation.depth]
    start = _Plan(0, 0, bitboard.of_well(well), spare, None)

    plans: list[_Plan] = []
    for placed, kept in _options(kind, spare) if can_hold else [(kind, spare)]:
        moved = origin if placed == kind else None
        places: Iterable[int]
        if tucks and not instant_gravity:
            places = reach.places(start.stack, placed, moved)
        else:
            places = yield from _hard_drops(well, start.stack, placed, instant_gravity, moved)
        if clean:
            places = [cells for cells in places if not bitboard.buried(start.stack, cells)]
        plans += _extended(start, placed, kept, places, evaluation)
        yield 0
    # A piece that locks wholly above the rim ends the run, however tidy it looks.
    surviving = [plan for plan in plans if plan.first and plan.first[1] & UNDER_RIM]
    plans = surviving if surviving or clean else plans

    for done, arriving in enumerate(later, 1):
        beam, plans = _cheapest(plans, evaluation.breadth), []
        for index, plan in enumerate(beam):
            for placed, kept in _options(arriving, plan.spare):
                plans += _extended(plan, placed, kept, _promising(plan.stack, placed), evaluation)
            yield (done + index / len(beam)) / (len(later) + 1)
        plans = plans or beam

    if not plans or not (first := min(plans).first):
        return None
    return Choice(first[0] != kind, bitboard.to_piece(*first))


def _options(kind: str, spare: str) -> list[tuple[str, str]]:
    """Return the piece to place and the piece to keep, without Hold and with it."""
    return [(kind, spare)] if spare in ("", kind) else [(kind, spare), (spare, kind)]


def _hard_drops(
    well: Well, stack: int, kind: str, instant_gravity: bool, origin: Piece | None
) -> Thinking[Iterable[int]]:
    """Return the cells of each place that the piece can be steered to without a soft drop."""
    if well.height <= finesse.OPEN_AIR and not (instant_gravity or origin):
        return reach.drops(stack, kind)
    places = set()
    found = finesse.search(well, kind, finesse.TAPS, instant_gravity=instant_gravity, origin=origin)
    for place, _ in found:
        places.add(place)
        yield 0
    return map(bitboard.of_piece, places)


def _promising(stack: int, kind: str) -> list[int]:
    """Return the drops that leave no empty cell just beneath them, or all if every one does."""
    drops, air = reach.drops(stack, kind), ~stack
    return [cells for cells in drops if not cells >> STRIDE & air & ~cells] or drops


def _extended(
    plan: _Plan, kind: str, spare: str, places: Iterable[int], evaluation: Evaluation
) -> list[_Plan]:
    """Return the plan taken one piece further, once for each of that piece's places."""
    plans = []
    for cells in places:
        stack, lines = bitboard.cleared(plan.stack | cells)
        paid = plan.paid + evaluation.move_cost(cells, lines)
        first = plan.first or (kind, cells)
        plans.append(_Plan(paid + evaluation.stack_cost(stack), paid, stack, spare, first))
    return plans


def _cheapest(plans: list[_Plan], count: int) -> list[_Plan]:
    """Return the cheapest plans, counting those with the same stack and spare piece as one."""
    distinct: dict[tuple[int, str], _Plan] = {}
    for plan in sorted(plans):
        distinct.setdefault((plan.stack, plan.spare), plan)
        if len(distinct) == count:
            break
    return list(distinct.values())
