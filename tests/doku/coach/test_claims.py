"""Every sentence of the coach's, read back and checked by brute force over seeded games.

A sentence that no pattern here matches fails, and so does a pattern that no game brought about.
"""

import re
from functools import cache
from itertools import pairwise, permutations
from random import Random
from types import SimpleNamespace

import pytest

from game.doku.coach import goals
from game.doku.coach.coach import DokuCoach
from game.doku.coach.risk import risk
from game.doku.modes import CLASSIC, DAILY, FROM_POSITION, MODES, RELAXED
from game.doku.rules.board import to_text
from game.doku.rules.pieces import DRAWINGS, KINDS
from game.doku.rules.run import DokuRun
from game.kit.coach import Debrief, Review
from game.kit.core.goal import Goal
from game.kit.core.replay import Cursor, Replay
from game.kit.core.start import Position, Start
from game.kit.core.thinking import answer
from game.kit.ui.preferences import HINTS_FOR_SCORE
from tests.support import brute_force as rules
from tests.support.moves import careless_move, legal_moves
from tests.support.runs import doku_run

COACH = DokuCoach()
KIND_CALLED = {str(drawing.name): kind for kind, drawing in DRAWINGS.items()}
NAME = f"({'|'.join(KIND_CALLED)})"
LINES = r"((?:row|column|box) \d(?:(?:,| and) (?:row|column|box) \d)*)"
# One gap in each line, and no two of them touch.
NO_ROOM = ["#" * gap + "." + "#" * (8 - gap) for gap in (0, 3, 6, 1, 4, 7, 2, 5, 8)]
HINTS, VERDICTS, GOAL_VERDICTS, NOTES = {}, {}, {}, {}


def claim(table, pattern):
    return lambda check: table.setdefault(pattern, check)


def check(table, text, facts):
    """Returns the patterns that the text's sentences matched."""
    matched = set()
    for sentence in re.split(r"(?<=\.) ", text) if text else ():
        [match] = [match for pattern in table if (match := re.fullmatch(pattern, sentence))]
        assert table[match.re.pattern](facts, *match.groups()), (sentence, facts)
        matched.add(match.re.pattern)
    return matched


def hand_of(run):
    return "".join(filter(None, run.tray))


def lines_called(names):
    first = {"row": -1, "column": 8, "box": 17}
    return {
        rules.LINES[first[kind] + int(n)] for kind, n in map(str.split, re.split(", | and ", names))
    }


def full(taken):
    return set(filter(taken.issuperset, rules.LINES))


def fits(taken, kind):
    return list(filter(taken.isdisjoint, rules.placements(kind)))


def can_clear(taken, kinds, lines):
    """Whether the last of these pieces, placed in order, can clear all of those lines."""
    gaps = frozenset().union(*lines) - taken
    if len(kinds) == 1:
        return any(gaps <= piece for piece in fits(taken, kinds[0]))
    return any(
        can_clear(rules.put(taken, piece), kinds[1:], lines)
        for piece in fits(taken, kinds[0])
        if piece & gaps
    )


def is_rounded(percent, share):
    return abs(float(percent) - 100 * share) <= 0.5 / 10 ** len(percent.partition(".")[2])


@cache
def risk_of(board):
    """test_risk.py holds this count to brute force, which is too slow for whole games."""
    return answer(risk(board)) / len(KINDS) ** 3


# Hints


@claim(HINTS, rf"Play the {NAME} next\.")
def _(facts, name):
    return not facts.run.held and facts.kind == KIND_CALLED[name]


@claim(HINTS, r"Press Hint again to see where\.")
def _(facts):
    return facts.piece


@claim(HINTS, r"Put it here\.")
def _(facts):
    return facts.piece in fits(facts.taken, facts.kind) and facts.run.chosen in (None, facts.slot)


@claim(HINTS, r"Cover (.*)\.")
def _(facts, rows):
    cells = set()
    for row, columns in re.findall(r"row (\d), column ([^;]+)", rows):
        for span in columns.split(", "):
            cells |= {(int(row) - 1, c) for c in range(int(span[0]) - 1, int(span[-1]))}
    return cells == facts.piece


def pays(facts, names, points):
    count = len(lines := full(facts.taken | facts.piece))
    return (lines, 150 * count - 50 + 50 * facts.run.streak) == (lines_called(names), int(points))


@claim(HINTS, rf"It clears {LINES} for (\d+) points\.")
def _(facts, names, points):
    says_streak = "You keep your streak." in facts.text
    return pays(facts, names, points) and says_streak == bool(facts.run.streak)


@claim(HINTS, r"You keep your streak\.")
def _(facts):
    return facts.run.streak and full(facts.taken | facts.piece)


@claim(HINTS, rf"It leaves room for the {NAME} to clear {LINES}\.")
def one_can_clear(facts, name, names):
    kind = KIND_CALLED[name]
    return kind in facts.rest and can_clear(facts.after, kind, lines_called(names))


@claim(HINTS, rf"It leaves room for your other pieces to clear {LINES}\.")
def both_can_clear(facts, names):
    return any(
        can_clear(facts.after, order, lines_called(names)) for order in permutations(facts.rest)
    )


@claim(HINTS, rf"It helps the {NAME} to clear {LINES}\.")
def _(facts, name, names):
    return one_can_clear(facts, name, names) and all(
        facts.piece & line for line in lines_called(names)
    )


@claim(HINTS, rf"It helps your other pieces to clear {LINES}\.")
def _(facts, names):
    return both_can_clear(facts, names) and all(facts.piece & line for line in lines_called(names))


@claim(HINTS, rf"Then {LINES} has (\d) of 9 blocks\.")
def _(facts, name, blocks):
    [line] = lines_called(name)
    return line & facts.piece and len(line & facts.after) == int(blocks)


@claim(HINTS, r"It leaves room for the rest of your pieces\.")
def _(facts):
    return facts.rest and facts.placed == len(facts.hand)


@claim(HINTS, r"It leaves room for any new piece\.")
def _(facts):
    return all(fits(facts.after, kind) for kind in KINDS)


@claim(HINTS, r"It leaves room for (\d+) of the 14 shapes\.")
def _(facts, count):
    return sum(bool(fits(facts.after, kind)) for kind in KINDS) == int(count)


@claim(HINTS, r"Not all your pieces can fit now\.")
def _(facts):
    return facts.placed < len(facts.hand)


@claim(HINTS, r"This move lets you place the most\.")
def _(facts):
    final = facts.run.held and not facts.run.mode.undo
    most = rules.most_placed(facts.run.board, facts.hand, facts.kind if final else None)
    return facts.placed == most < len(facts.hand)


@claim(HINTS, rf"Press {{undo}} to put the {NAME} back\.")
def _(facts, name):
    return facts.run.mode.undo and facts.run.held.kind == KIND_CALLED[name]


@claim(HINTS, r"More pieces fit if you play another one first\.")
def more_would_fit(facts):
    board, kind = facts.run.board, facts.run.held.kind
    return rules.most_placed(board, facts.hand) > rules.most_placed(board, facts.hand, kind)


@claim(HINTS, r"All your pieces fit if you play another one first\.")
def _(facts):
    return more_would_fit(facts) and rules.most_placed(facts.run.board, facts.hand) == len(
        facts.hand
    )


def check_hint(run, for_score):
    """Returns the patterns matched, and the move advised if there is one."""
    hints = answer(COACH.hint(run, {HINTS_FOR_SCORE: for_score}))
    facts = SimpleNamespace(run=run, hand=hand_of(run), taken=rules.cells_of(run.board))
    move = None
    if slot := hints[-1].slot:
        facts.slot, facts.kind = slot, run.tray[slot - 1]
        facts.piece, facts.rest = (
            frozenset(hints[-1].sketches[0].cells),
            facts.hand.replace(facts.kind, "", 1),
        )
        facts.after = rules.put(facts.taken, facts.piece)
        board = sum(1 << 9 * row + column for row, column in facts.after)
        facts.placed = 1 + rules.most_placed(board, facts.rest)
        corner = tuple(map(min, zip(*facts.piece, strict=True)))
        turns = [rules.covered(facts.kind, turns, *corner) for turns in range(4)].index(facts.piece)
        move = slot, turns, *corner
    facts.text = " ".join(words for hint in hints for words in (hint.text, hint.unseen) if words)
    return check(HINTS, facts.text, facts), move


def test_every_hint_is_true():
    seen, chance = set(), Random(1)
    for mode in MODES.values():
        for for_score in (False, True):
            # An open board, then ones so crowded that hands stop fitting.
            for seed, blocks in enumerate((0, 30, *[44, 48, 52] * 4)):
                rows = to_text(rules.scattered(chance.random(), blocks))
                run = doku_run(mode, chance.randrange(999), rows=rows, queue="BCN"[: seed % 2])
                while not run.over and run.pieces < (3 if blocks > 30 else 9):
                    if chance.random() < 0.5:
                        run.choose(chance.choice(legal_moves(run.state()))[0])
                    matched, move = check_hint(run, for_score)
                    seen |= matched
                    run.place(*move) if move else run.put_back()
    # Few choices are wrong ones, so try them all, on fuller boards.
    for seed in range(60):
        queue = "".join(Random(seed).choices(KINDS, k=3 * (seed % 2)))
        run = doku_run(RELAXED, seed, rows=to_text(rules.scattered(seed, 56)), queue=queue)
        for slot in sorted({slot for slot, *_ in legal_moves(run.state())}):
            run.choose(slot)
            seen |= check_hint(run, for_score=seed % 4 > 1)[0]
            run.put_back()
    assert seen == HINTS.keys()


def test_a_dailys_last_hand_says_nothing_of_pieces_to_come():
    run = doku_run(DAILY, 3)
    run.pieces = 57
    while not run.over:
        matched, move = check_hint(run, for_score=False)
        assert not any("14 pieces" in pattern for pattern in matched)
        run.place(*move)


# Verdicts


def placeable(board, hand):
    return rules.most_placed(board, hand) == len(hand)


def has_made_room(facts):
    boards = [rules.cells_of(board) for board, _ in facts.stages]
    return not all(before < after for before, after in pairwise(boards))


@claim(VERDICTS, r"Your last three pieces could have fitted\.")
def _(facts):
    """The solution that goes with it starts at the last moment when they still could."""
    board, hand = facts.stages[facts.dealt_at]
    [made] = [offer.pieces for offer in facts.debrief.offers if offer.id == "solution"]
    before, after = facts.stages[made : made + 2]
    is_last_chance = made >= facts.dealt_at and placeable(*before) and not placeable(*after)
    return len(hand) == 3 and placeable(board, hand) and is_last_chance


@claim(VERDICTS, r"Try again\?")
def _(facts):
    return facts.debrief.retry


@claim(VERDICTS, r"Fill a whole row to make room\.")
def _(facts):
    """It is said only to a player who has never made any."""
    return not has_made_room(facts)


@claim(VERDICTS, r"Bad luck: those pieces could not fit\.")
def _(facts):
    dealt_blind = facts.replay.start.mode is not RELAXED
    return dealt_blind and not placeable(*facts.stages[facts.dealt_at])


@claim(VERDICTS, r"Those pieces could not fit\.")
def _(facts):
    return not placeable(*facts.stages[facts.dealt_at])


@claim(VERDICTS, r"No three pieces could fit on that board\.")
def _(facts):
    return not rules.placeable_hands(facts.stages[-1][0])


def lost(run):
    while not run.over:
        run.place(*careless_move(run.state()))
    replay = Replay(run.start, run.moves)
    cursor = Cursor(DokuRun, replay)
    stages = [(cursor.run.board, hand_of(cursor.run))]
    while cursor.step():
        stages.append((cursor.run.board, hand_of(cursor.run)))
    return SimpleNamespace(replay=replay, stages=stages, dealt_at=run.pieces // 3 * 3)


def debriefed(run):
    facts = lost(run)
    facts.debrief = Debrief()
    answer(COACH.debrief(facts.replay, facts.debrief))
    assert not facts.debrief.findings and not facts.debrief.tip  # no test here would read them
    return facts


def test_every_verdict_is_true():
    runs = [doku_run(mode, seed) for mode in (CLASSIC, RELAXED) for seed in range(8)]
    runs += [doku_run(DAILY, 1), *(doku_run(RELAXED, rows=NO_ROOM, queue=q) for q in ("", "OOO"))]
    seen = set()
    for run in runs:
        facts = debriefed(run)
        verdict, retry = facts.debrief.verdict, facts.debrief.retry
        assert verdict and ("Fill a whole row" in verdict) != has_made_room(facts)
        assert (retry and retry.pieces) == (facts.dealt_at if "could have" in verdict else None)
        seen |= check(VERDICTS, verdict, facts)
    assert seen == VERDICTS.keys()


# Verdicts on a goal, which here is to place three pieces


@claim(GOAL_VERDICTS, r"Move (\d+) made the goal impossible\.")
def _(facts, move):
    before, after = facts.stages[int(move) - 1 : int(move) + 1]
    return placeable(*before) and not placeable(*after)


@claim(GOAL_VERDICTS, r"After move (\d+), the goal was impossible\.")
def _(facts, move):
    return not placeable(*facts.stages[int(move)])


@claim(GOAL_VERDICTS, r"The goal was impossible from the start\.")
def _(facts):
    return not placeable(*facts.stages[0])


def test_every_verdict_on_a_goal_is_true(monkeypatch):
    seen = set()
    for limit in goals.LIMIT, 5:  # with so little work, the search must give up
        monkeypatch.setattr(goals.Search.__init__, "__defaults__", (limit,))
        for seed in range(20):
            rows, queue = to_text(rules.scattered(seed, 50)), Random(seed).choices(KINDS, k=3)
            position = Position(tuple(rows), "".join(queue), goal=Goal("place"))
            run = DokuRun(Start("doku", FROM_POSITION, 0, position))
            facts = debriefed(run)
            assert bool(facts.debrief.verdict) != run.finished
            seen |= check(GOAL_VERDICTS, facts.debrief.verdict, facts)
    assert seen == GOAL_VERDICTS.keys()


# Reviews


@claim(NOTES, r"The outline shows move (\d+)\.")
def _(facts, move):
    (before, hand), (after, _) = facts.stages[facts.at : facts.at + 2]
    piece, taken = frozenset(facts.review.notes[facts.at].sketches[0].cells), rules.cells_of(before)
    legal = any(piece in fits(taken, kind) for kind in hand)
    return int(move) == facts.at + 1 and legal and rules.put(taken, piece) == rules.cells_of(after)


@claim(NOTES, r"This is the end\.")
def _(facts):
    return facts.at == len(facts.replay.moves)


@claim(NOTES, r"Step back to see the moves\.")
def _(facts):
    return facts.at > 0


@claim(NOTES, r"The line shows the chance that the next pieces won’t fit\.")
def _(facts):
    return not facts.replay.start.mode.placeable_hands


@claim(NOTES, r"([\d.]+)% chance that the next pieces won’t fit\.")
def _(facts, percent):
    return facts.review.graph and is_rounded(percent, risk_of(facts.stages[facts.at][0]))


@claim(NOTES, r"The line shows the chance that the next pieces won’t fit\.")
def _(facts):
    risks = [risk_of(board) for board, _ in facts.stages]
    return [height**2 for height in facts.review.graph] == pytest.approx(risks)


@claim(NOTES, r"An outline shows where the next piece went\.")
def _(facts):
    return all(facts.review.notes[at].sketches for at in range(len(facts.replay.moves)))


def test_every_note_of_a_review_is_true():
    seen = set()
    for mode in MODES.values():
        facts = lost(doku_run(mode, 2))
        facts.review = Review()
        answer(COACH.review(facts.replay, facts.review))
        assert list(facts.review.notes) == list(range(len(facts.stages)))
        assert bool(facts.review.graph) == (mode is not RELAXED)
        seen |= check(NOTES, facts.review.legend, facts)
        for at, note in facts.review.notes.items():
            facts.at = at
            seen |= check(NOTES, note.text, facts)
    assert seen == NOTES.keys()
