"""Every sentence of the coach's, read back and checked by pressing keys, over seeded games."""

import re
from collections import Counter
from random import Random
from types import SimpleNamespace

import pytest

from game.drop.coach.coach import DropCoach
from game.drop.modes import DIG, MARATHON, MODES, PRACTICE, TRAINER
from game.drop.rules.handling import INSTANT, Handling
from game.drop.rules.news import Lock
from game.drop.rules.pieces import Piece
from game.drop.rules.well import RIM, WIDTH, Well
from game.drop.run_types import new_run
from game.drop.settings import HINTS_FOR_SPINS
from game.drop.ui.layout import ROWS
from game.kit.coach import Debrief, Review
from game.kit.core.replay import Cursor, Replay
from game.kit.core.start import Position, Start
from game.kit.core.thinking import answer
from game.kit.core.validation import Fields
from game.kit.ui.preferences import HINTS_FOR_SCORE, Preferences
from game.kit.ui.words import counted
from tests.drop.plain_rules import KEYS, buries, keys_in, landing, new_piece, reachable
from tests.drop.plain_search import locks
from tests.support.drop_player import tidy_actions
from tests.support.runs import drop_run

COACH = DropCoach()
TURNS = ("cw", "ccw", "half")
BURIED = re.compile(r"This buried a hole; the bot’s (suggestion|tuck|spin) does not\.")


def cells_of(sketch):
    return tuple(sorted((column, ROWS - 1 - row) for row, column in sketch.cells))


def as_piece(cells):
    return SimpleNamespace(cells=cells)


def copy_of(run):
    copy = new_run(run.start)
    copy.restore(Fields(run.snapshot(), "a snapshot"))
    copy.set_handling(Handling(repeat=INSTANT))
    return copy


def ragged(chance, tallest):
    """Columns of any heights, some with a gap, around room for a piece to appear."""
    heights = [chance.randint(0, min(tallest, 18) if 2 < x < 7 else tallest) for x in range(WIDTH)]
    gaps = [chance.randint(0, tallest) for _ in heights]
    heights[chance.randrange(WIDTH)] = 0
    return Well.from_text(
        [
            "".join(".#"[gap != y < height] for height, gap in zip(heights, gaps, strict=True))
            for y in reversed(range(tallest))
        ]
    )


# Hints


def follow_directions(run, text):
    """Returns the lock that they lead to."""
    for key in re.finditer(r"{(\w+)}(?: (until it lands|all the way)| (?:just )?(\d+))?", text):
        action = "down" if key[1] == "soft" else key[1]
        for _ in range(40 if key[2] else int(key[3] or 1)):
            run.send(action)
    [lock] = [news for news in run.news if isinstance(news, Lock)]
    return lock


def check_hint(run, for_score=False, for_spins=False):
    """Returns the forms of its steps."""
    preferences = Preferences()
    preferences.values = {HINTS_FOR_SCORE.name: for_score, HINTS_FOR_SPINS.name: for_spins}
    where, *how = answer(COACH.hint(run, preferences))
    place, player = cells_of(where.sketches[0]), copy_of(run)
    if where.text.endswith("Ask again for how."):
        [step] = how
        assert step.text.startswith("First {hold}") == where.text.startswith("Hold")
        if "top" in step.text and not where.text.startswith("Hold"):
            assert (
                run.playfield.piece
                == new_piece(run.playfield.well, run.playfield.piece.kind).playfield.piece
            )
        assert ("Be quick" in step.text) == (
            run.rules.lock_delay is not None and "until it lands" in step.text
        )
        lock = follow_directions(player, step.text)
        assert tuple(lock.piece.cells) == place
        assert ("spin it" in where.text.lower()) == (
            lock.award.spin == "full" and bool(lock.cleared)
        )
        return re.search("spin|tuck|put", where.text.lower())[0]
    holds = {"Suggestion: here.": False, "Suggestion: hold, then here.": True}[where.text]
    if holds:
        assert player.playfield.can_hold
        player.send("hold")
    assert place in {
        tuple(piece.cells) for piece, _ in locks(run.playfield.well, player.playfield.piece)
    }
    from_top = reachable(new_piece(run.playfield.well, player.playfield.piece.kind), KEYS)
    assert len(how) == (place in from_top)
    for step in how:
        keys = keys_in(step.text.removeprefix("From the top: "))
        assert (keys[0] == "hold", keys[-1], step.sketches) == (holds, "hard", where.sketches)
        assert (
            tuple(landing(run.playfield.well, player.playfield.piece.kind, keys[holds:])) == place
        )
        assert len(keys[holds:-1]) == from_top[place]
    return holds, len(how)


def test_a_hint_points_where_the_piece_can_go_and_its_keys_go_there():
    seen = set()
    for seed, tallest in enumerate((0, 4, 9, 14, 19, 22) * 2):
        chance = Random(seed)
        run = drop_run(PRACTICE, seed, well=ragged(chance, tallest))
        while not run.over and run.pieces < 4:
            # Some pieces are held, moved or lowered before the player asks.
            for action in chance.choices(("hold", "left", "right", "cw"), k=chance.randrange(3)):
                run.send(action)
            for _ in range(chance.choice((0, 20))):
                run.send("down")
            if not run.over:
                seen.add(check_hint(run, for_score=seed % 3 == 1, for_spins=seed % 6 == 2))
                run.send("hard")
    assert seen >= {(False, 1), (True, 1), "tuck"}


def test_a_hint_for_a_piece_under_a_roof_has_no_keys_from_the_top():
    run = drop_run(PRACTICE, well=Well.from_text(["#####.####", *["#........#"] * 2]), queue="SO")
    run.send("hold")
    run.playfield.piece = Piece.at("O", 0, 1, 0)
    assert check_hint(run) == "put"


@pytest.mark.parametrize("aim", [{}, {"for_score": True}, {"for_spins": True}])
def test_a_hint_shows_a_spin_into_a_slot(aim):
    well = Well.from_text(["##........", "#...######", "##.#######", "#.########"])
    run = drop_run(PRACTICE, well=well, queue="OTSZOS")
    run.send("hold")
    assert check_hint(run, **aim) == "spin"


def test_hints_for_spins_set_them_up():
    run, preferences = drop_run(MODES["position"], 1), Preferences()
    preferences.values = {HINTS_FOR_SPINS.name: True}
    while not run.tally.clears.get("Spin"):
        assert run.pieces < 25
        run.news.clear()
        follow_directions(
            run, answer(COACH.hint(run, preferences))[1].text.replace("to the wall", "all the way")
        )


def test_a_hint_finds_a_place_for_a_piece_that_could_not_appear():
    board = ("...####...",) * 22
    run = new_run(Start("drop", PRACTICE, 0, Position(board, piece=("O", 0, 0, 5))))
    assert check_hint(run) == "put"


# The debrief and the review


def play_sloppily(run, chance, pieces):
    """Returns what the player knows of each piece. No key is held, so each shift is a press."""
    played = []
    while not run.over and run.pieces < pieces:
        if chance.random() < 0.25:
            run.send("hold")
        if run.over:
            break
        it = SimpleNamespace(before=copy_of(run), dragged=False, keys=[])
        actions = chance.choice(([], [], ["cw", "ccw"], ["right", "left"], ["cw", "cw"]))
        if run.mode.drills and chance.random() < 0.8:
            target = run.drills[0]
            actions += chance.choice(
                ([("cw", "half", "ccw")[target.turn - 1]], ["cw"] * target.turn)
            )
            actions += ["aim"]
        elif chance.random() < 0.7:
            actions += tidy_actions(run)[:-1]
        else:
            actions += ["down"] * chance.choice((0, 20)) + chance.choices(KEYS[:3], k=3)
        drags = chance.random() < 0.3
        for action in actions:
            cells = run.drills[0].left - run.playfield.piece.left if action == "aim" else 0
            for key in ["left"] * -cells + ["right"] * cells if action == "aim" else [action]:
                run.send(key)
                it.keys += [key] * (key != "down")
                if drags and key in ("left", "right"):
                    run.mark_drag()
                    it.dragged = True
        # Where there is gravity, the timer settles some of the pieces.
        if not (run.rules.gravity and chance.random() < 0.2 and run.advance(run.time + 60_000)):
            run.send("hard")
        it.cells = tuple([news for news in run.news if isinstance(news, Lock)][-1].piece.cells)
        played.append(it)
    run.record_elapsed_time()
    return played


def waste(it):
    """What the rules hold against a piece: (spent, needed, unit), or None."""
    well, kind = it.before.playfield.well, it.before.playfield.piece.kind
    needed = reachable(new_piece(well, kind), KEYS).get(it.cells)
    if needed is None or it.before.playfield.has_instant_gravity:
        return None
    spent, unit = len(it.keys), "press"
    if it.dragged:
        upright = reachable(new_piece(well, kind), ("left", "right"))
        spent, needed = sum(key in TURNS for key in it.keys), int(it.cells not in upright)
        unit = "turn"
    paired = it.keys.count("cw") > 1 or it.keys.count("ccw") > 1
    return (spent, needed, unit) if spent - paired > needed else None


def check_fault(text, it):
    """Returns the unit that the sentence counts in."""
    pattern = r"(\d+) (press|turn)e?s? where (\d+) would do: (.*)"
    spent, unit, needed, spelt = re.fullmatch(pattern, text).groups()
    *keys, last = keys_in(spelt)
    assert (int(spent), int(needed), unit) == waste(it)
    assert (
        tuple(landing(it.before.playfield.well, it.before.playfield.piece.kind, keys)),
        last,
    ) == (it.cells, "hard")
    assert sum(unit == "press" or key in TURNS for key in keys) == int(needed)
    return unit


def coached(run):
    replay, debrief, review = Replay(run.start, run.moves), Debrief(), Review()
    answer(COACH.debrief(replay, debrief))
    answer(COACH.review(replay, review))
    return debrief.findings, review


def check_note(note, it):
    """Returns the kinds of thing that it says."""
    well, said = it.before.playfield.well, set()
    places = dropped = reachable(it.before)
    if not it.before.playfield.has_instant_gravity:
        places = {tuple(piece.cells) for piece, _ in locks(well, it.before.playfield.piece)}
    safe = [cells for cells in places if any(y < RIM for _, y in cells)]
    clean = [cells for cells in safe if not buries(well, as_piece(cells))]
    needless = bool(clean) and buries(well, as_piece(it.cells))
    assert (note and note.mark) == ("blunder" if needless else "slip" if waste(it) else None)
    if note:
        assert bool(BURIED.match(note.text)) == needless
        assert (note.sketches[0].label, cells_of(note.sketches[0])) == ("You", it.cells)
        rest = BURIED.sub("", note.text).strip()
        assert bool(rest) == bool(waste(it))
        said |= {check_fault(rest, it)} if rest else set()
    if needless:
        assert cells_of(note.sketches[1]) in clean
        assert "tuck" not in note.text or cells_of(note.sketches[1]) not in dropped
        said.add("hole")
    return said


@pytest.mark.parametrize(
    ("mode", "tallest", "says"),
    [
        (MARATHON, 0, {"press", "turn", "hole"}),
        (DIG, None, {"press", "turn", "hole"}),
        (PRACTICE, 16, {"press", "turn", "hole"}),
        (MODES["marathon-19"], 7, {"hole"}),
    ],
    ids=["marathon", "dig", "tall", "instant"],
)
def test_the_review_marks_each_fault_and_needless_hole_and_nothing_else(mode, tallest, says):
    said = set()
    for seed in range(4):
        chance = Random(seed)
        run = drop_run(mode, seed, well=ragged(chance, tallest) if tallest else None)
        played = play_sloppily(run, chance, pieces=12)
        findings, review = coached(run)
        for number, it in enumerate(played):
            said |= check_note(review.notes.get(number), it)
        assert review.notes.keys() <= set(range(len(played)))
        faults = counted(sum(waste(it) is not None for it in played), "finesse fault")
        assert findings == [f"{faults} in {counted(len(played), 'piece')}."]
    assert said == says


@pytest.mark.parametrize(("mode", "marks"), [("marathon", 1), ("blitz", 0), ("versus", 0)])
def test_a_roof_for_a_spin_is_no_blunder_where_spins_pay(mode, marks):
    board = "#...######", "##.#######", "#.########"
    run = new_run(Start("drop", MODES[mode], 0, Position(board, "O")))
    run.send("+left")
    run.wait(400)
    run.send("hard")
    assert len(coached(run)[1].notes) == marks


def test_the_trainers_review_marks_each_miss_that_it_counted():
    said = Counter()
    for seed in range(2):
        run = drop_run(TRAINER, seed)
        played = play_sloppily(run, Random(seed), pieces=30)
        findings, review = coached(run)
        for number, it in enumerate(played):
            note, target = review.notes.get(number), it.before.drills[0]
            astray = it.cells != tuple(target.cells)
            assert (note and note.mark) == ("blunder" if astray else "slip" if waste(it) else None)
            if astray:
                keys = keys_in(note.text.removeprefix("This missed the target, which takes: "))
                assert landing(Well(), target.kind, keys) == target.cells
                assert list(map(cells_of, note.sketches)) == [it.cells, tuple(target.cells)]
                said["target"] += 1
            elif note:
                said[check_fault(note.text, it)] += 1
        assert len(review.notes) == run.all_faults
        assert findings == [f"{run.all_faults} faults in {len(played)} pieces."]
    assert said.keys() == {"target", "press", "turn"}


def test_the_review_knows_when_the_piece_that_was_played_came_out_of_hold():
    run = drop_run(MARATHON, 1)
    played = play_sloppily(run, Random(1), pieces=20)
    _, review = coached(run)
    held = {number for number, it in enumerate(played) if not it.before.playfield.can_hold}
    assert review.shown_at.keys() == held != set()
    cursor = Cursor(new_run, Replay(run.start, run.moves))
    for number, it in enumerate(played):
        cursor.to_piece(number)
        while cursor.used < review.shown_at.get(number, 0):
            cursor.step()
        assert (cursor.run.pieces, cursor.run.playfield.piece) == (
            number,
            it.before.playfield.piece,
        )
