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
from tests.drop.plain_rules import KEYS, buries, keys_in, landing, new_piece, reachable
from tests.drop.plain_search import locks
from tests.support.drop_player import tidy_actions
from tests.support.runs import drop_run

COACH = DropCoach()
ROTATIONS = ("cw", "ccw", "half")
BURIED = re.compile(
    r"This piece covered a gap\. (The (move|T-spin) marked “Better” does not"
    r"|You could slide it into the place marked “Better”)\."
)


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
    for key in re.finditer(r"{(\w+)}(?: (until it lands|to the wall)| (?:for just )?(\d+))?", text):
        action = "down" if key[1] == "soft" else key[1]
        for _ in range(40 if key[2] else int(key[3] or 1)):
            run.send(action)
    [lock] = [news for news in run.news if isinstance(news, Lock)]
    return lock


def check_hint(run, for_score=False, for_spins=False):
    """Return whether the hint says to hold, and whether it says "put", "slide" or "T-spin"."""
    preferences = Preferences()
    preferences.values = {HINTS_FOR_SCORE.name: for_score, HINTS_FOR_SPINS.name: for_spins}
    where, how = answer(COACH.hint(run, preferences))
    place, player, well = cells_of(where.sketches[0]), copy_of(run), run.playfield.well
    holds = where.text.startswith("Use Hold")
    verb = re.search("T-spin|[Ss]lide|[Pp]ut", where.text)[0]
    assert (how.text.startswith("First press {hold}"), how.sketches) == (holds, where.sketches)
    is_timed = run.rules.lock_delay is not None
    assert ("Be quick" in how.text) == (is_timed and "until it lands" in how.text)

    if holds:
        assert player.playfield.can_hold
        player.send("hold")
    piece, keys = player.playfield.piece, how.text.removeprefix("First press {hold}")
    assert place in {tuple(locked.cells) for locked, _ in locks(well, piece)}
    from_top = reachable(new_piece(well, piece.kind), KEYS)
    if place in from_top and verb != "T-spin":  # it teaches the fewest presses, from the top
        assert "from the top" in keys.lower()
        presses = sum(int(times or 1) for times in re.findall(r"}(?: (\d) times)?", keys))
        assert presses == from_top[place] + 1
        player = new_piece(well, piece.kind)
    elif "top" in keys:
        assert piece == new_piece(well, piece.kind).playfield.piece
    lock = follow_directions(player, keys)
    assert tuple(lock.piece.cells) == place
    if place not in from_top or verb == "T-spin":
        assert (verb == "T-spin") == (lock.award.spin == "full" and bool(lock.cleared))
    return holds, verb.lower()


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
    assert seen >= {(False, "put"), (True, "put")}
    assert "slide" in {verb for _, verb in seen}


def test_a_hint_for_a_piece_under_a_roof_has_no_keys_from_the_top():
    run = drop_run(PRACTICE, well=Well.from_text(["#####.####", *["#........#"] * 2]), queue="SO")
    run.send("hold")
    run.playfield.piece = Piece.at("O", 0, 1, 0)
    assert check_hint(run) == (False, "put")


@pytest.mark.parametrize("aim", [{}, {"for_score": True}, {"for_spins": True}])
def test_a_hint_shows_a_spin_into_a_slot(aim):
    well = Well.from_text(["##........", "#...######", "##.#######", "#.########"])
    run = drop_run(PRACTICE, well=well, queue="OTSZOS")
    run.send("hold")
    assert check_hint(run, **aim) == (False, "t-spin")


def test_hints_for_spins_set_them_up():
    run, preferences = drop_run(MODES["position"], 1), Preferences()
    preferences.values = {HINTS_FOR_SPINS.name: True}
    while not run.tally.clears.get("Spin"):
        assert run.pieces < 25
        run.news.clear()
        follow_directions(run, answer(COACH.hint(run, preferences))[1].text)


def test_a_hint_finds_a_place_for_a_piece_that_could_not_appear():
    board = ("...####...",) * 22
    run = new_run(Start("drop", PRACTICE, 0, Position(board, piece=("O", 0, 0, 5))))
    assert check_hint(run) == (False, "put")


# The debrief and the review


def play_sloppily(run, chance, pieces):
    """Returns what the player knows of each piece. No key is held, so each shift is a press."""
    played = []
    while not run.over and run.pieces < pieces:
        if chance.random() < 0.25:
            run.send("hold")
        if run.over:
            break
        before = copy_of(run)
        record = SimpleNamespace(before=before, field=before.playfield, dragged=False, keys=[])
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
                if key != "down":
                    record.keys.append(key)
                if drags and key in ("left", "right"):
                    run.mark_drag()
                    record.dragged = True
        # Where there is gravity, the timer locks some of the pieces.
        if not (run.rules.gravity and chance.random() < 0.2 and run.advance(run.time + 60_000)):
            run.send("hard")
        record.cells = tuple([news for news in run.news if isinstance(news, Lock)][-1].piece.cells)
        played.append(record)
    run.record_elapsed_time()
    return played


def waste(record):
    """What the rules hold against a piece: (spent, needed, unit), or None."""
    well, kind = record.field.well, record.field.piece.kind
    needed = reachable(new_piece(well, kind), KEYS).get(record.cells)
    if needed is None or record.field.has_instant_gravity:
        return None
    spent, unit = len(record.keys), "press"
    if record.dragged:
        upright = reachable(new_piece(well, kind), ("left", "right"))
        spent, needed = (
            sum(key in ROTATIONS for key in record.keys),
            int(record.cells not in upright),
        )
        unit = "rotation"
    paired = record.keys.count("cw") > 1 or record.keys.count("ccw") > 1
    return (spent, needed, unit) if spent - paired > needed else None


def check_fault(text, record):
    """Returns the unit that the sentence counts in."""
    used = r"used (\d+) press(?:es)? before the drop|rotated (\d+) times?"
    presses, rotations, spelt = re.fullmatch(
        rf"You (?:{used})\. This is enough: (.*)", text
    ).groups()
    *keys, last = keys_in(spelt)
    spent, needed, unit = waste(record)
    assert (int(presses or rotations), "press" if presses else "rotation") == (spent, unit)
    assert tuple(landing(record.field.well, record.field.piece.kind, keys)) == record.cells
    assert last == "hard"
    assert sum(unit == "press" or key in ROTATIONS for key in keys) == needed
    return unit


def coached(run):
    replay, debrief, review = Replay(run.start, run.moves), Debrief(), Review()
    answer(COACH.debrief(replay, debrief))
    answer(COACH.review(replay, review))
    return debrief.findings, review


def check_note(note, record):
    """Returns the kinds of thing that it says."""
    well, said = record.field.well, set()
    places = dropped = reachable(record.before)
    if not record.field.has_instant_gravity:
        places = {tuple(piece.cells) for piece, _ in locks(well, record.field.piece)}
    safe = [cells for cells in places if any(y < RIM for _, y in cells)]
    clean = [cells for cells in safe if not buries(well, as_piece(cells))]
    needless = bool(clean) and buries(well, as_piece(record.cells))
    assert (note and note.mark) == ("blunder" if needless else "slip" if waste(record) else None)
    if note:
        assert bool(BURIED.match(note.text)) == needless
        assert (note.sketches[0].label, cells_of(note.sketches[0])) == ("You", record.cells)
        rest = BURIED.sub("", note.text).strip()
        assert bool(rest) == bool(waste(record))
        said |= {check_fault(rest, record)} if rest else set()
    if needless:
        assert cells_of(note.sketches[1]) in clean
        assert note.sketches[1].label == "Better"
        assert "slide" not in note.text or cells_of(note.sketches[1]) not in dropped
        spins = {tuple(it.cells) for it, spin in locks(well, record.field.piece) if spin == "full"}
        assert "T-spin" not in note.text or cells_of(note.sketches[1]) in spins
        said.add("hole")
    return said


@pytest.mark.parametrize(
    ("mode", "tallest", "says"),
    [
        (MARATHON, 0, {"press", "rotation", "hole"}),
        (DIG, None, {"press", "rotation", "hole"}),
        (PRACTICE, 16, {"press", "rotation", "hole"}),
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
        for number, record in enumerate(played):
            said |= check_note(review.notes.get(number), record)
        assert review.notes.keys() <= set(range(len(played)))
        faults = sum(waste(record) is not None for record in played)
        some = f"You used extra presses on {faults} of {len(played)} pieces."
        assert findings == [some if faults else "You used no extra presses."]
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
        for number, record in enumerate(played):
            note, target = review.notes.get(number), record.before.drills[0]
            astray = record.cells != tuple(target.cells)
            assert (note and note.mark) == (
                "blunder" if astray else "slip" if waste(record) else None
            )
            if astray:
                keys = keys_in(note.text.removeprefix("This piece missed the target. Press: "))
                assert landing(Well(), target.kind, keys) == target.cells
                assert list(map(cells_of, note.sketches)) == [record.cells, tuple(target.cells)]
                said["target"] += 1
            elif note:
                said[check_fault(note.text, record)] += 1
        assert len(review.notes) == run.all_faults
        share = f"{run.all_faults} of {len(played)}"
        assert findings == [f"You missed the target or used extra presses on {share} pieces."]
    assert said.keys() == {"target", "press", "rotation"}


def test_the_review_knows_when_the_piece_that_was_played_came_out_of_hold():
    run = drop_run(MARATHON, 1)
    played = play_sloppily(run, Random(1), pieces=20)
    _, review = coached(run)
    held = {number for number, record in enumerate(played) if not record.field.can_hold}
    assert review.shown_at.keys() == held != set()
    cursor = Cursor(new_run, Replay(run.start, run.moves))
    for number, record in enumerate(played):
        cursor.to_piece(number)
        while cursor.used < review.shown_at.get(number, 0):
            cursor.step()
        assert (cursor.run.pieces, cursor.run.playfield.piece) == (number, record.field.piece)
