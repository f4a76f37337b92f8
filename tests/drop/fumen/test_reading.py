"""Reading fumens that another program wrote, as people paste them."""

import json
import random
from urllib.parse import quote

import pytest

from game.app.headless import play_line
from game.drop.entry import BlockDrop
from game.drop.fumen.codec import MOST_PAGES, decode
from game.drop.fumen.digits import MOST_CHARACTERS
from game.kit.core.start import Position
from game.kit.core.thinking import answer
from game.kit.core.validation import InputError
from tests.drop.fumen.oracle import ask, dealt, random_pages


def piece(kind, x, y=0, **flags):
    return {"operation": {"type": kind, "rotation": "spawn", "x": x, "y": y}, "flags": flags}


BOARD = ["T.........", "##IJLOSZ.#"]
SAMPLES = {
    "quiz": [{"board": BOARD, "comment": "#Q=[L](S)ZO;Go"} | piece("S", 4, 1), {}],
    "no quiz": [
        *(piece("I", 1), piece("O", 4, 5, lock=False), piece("O", 4), {}, piece("T", 7)),
        {"board": BOARD} | piece("Z", 4, 1, lock=False),
    ],
    "long": [{}] * 200,
    "loose quizzes": [
        {"comment": comment}
        for comment in ("#Q=[t](s)zo", "#Q= [ ] (T) SZ IO is to try", "#Q=[T]()", "#Q=[]()")
    ],
    "half a pair": [{"comment": "a\ud83d <i>\udc00"}],
    "outside": [piece("I", 0)],
}
# The bottom row has a grey block at each end, and a T locks in its middle.
OLD = "v110@neA3nbA3pbVeI7eAAAA"


@pytest.fixture(scope="module")
def fumens():
    return dict(zip(SAMPLES, ask(list(SAMPLES.values())), strict=True))


def read(text):
    return answer(BlockDrop().notation().read(text))


def test_random_fumens_read_as_the_oracle_reads_them():
    chance = random.Random(1)
    texts = ask([random_pages(chance) for _ in range(100)])
    for text, theirs in zip(texts, ask(texts), strict=True):
        for page, sheet, their in zip(read(text), answer(decode(text)), theirs, strict=True):
            hold, queue, words = dealt(their["comment"])
            assert (list(page.position.board), page.comment) == (their["board"], words)
            assert page.position.hold == hold
            assert page.position.queue == queue or not queue
            assert sheet.quiz.queue == queue
            cells = sheet.piece.cells if sheet.piece else []
            assert cells == sorted(map(tuple, their["cells"]))


def test_a_quiz_moves_on_and_leaves_its_words(fumens):
    assert read(fumens["quiz"]) == [
        (Position(tuple(BOARD), "SZO", hold="L"), "Go"),
        (Position(("....SS....", "T..SS.....", BOARD[1]), "ZO", hold="L"), "Go"),
    ]


def test_with_no_quiz_the_queue_is_the_pieces_of_the_pages_that_follow_on(fumens):
    queues = [page.position.queue for page in read(fumens["no quiz"])]
    assert queues == ["IOT", "OT", "OT", "T", "T", "Z"]


def test_quizzes_may_be_typed_loosely(fumens):
    found = [(start.hold, start.queue, words) for start, words in read(fumens["loose quizzes"])]
    assert found == [("T", "SZO", ""), ("", "TSZIO", "is to try"), ("T", "", ""), ("", "", "")]


def test_more_pages_repeat_a_field_than_one_digit_counts(fumens):
    assert read(fumens["long"]) == [(Position(()), "")] * 200


def test_half_a_surrogate_pair_is_replaced(fumens):
    assert read(fumens["half a pair"])[0].comment == "a\ufffd <i>\ufffd"


def test_version_110_has_two_rows_fewer():
    [theirs] = ask([OLD])
    boards = [list(page.position.board) for page in read(OLD)]
    assert boards == [page["board"] for page in theirs]
    assert boards == [["#........#"], ["....T.....", "#..TTT...#"]]


@pytest.mark.parametrize(
    "paste",
    [
        lambda text: text.replace("?", ""),
        lambda text: "m" + text[1:],
        lambda text: "V" + text[1:],
        lambda text: f"https://example.org/?d{text[1:]}#english.js",
        lambda text: f"https://example.org/#?d={text}&page=2",
        lambda text: f"https://example.org/?d={quote(text, safe='')}",
        lambda text: f"https://example.org/out?to={quote(quote(text, safe=''))}&x=1",
        lambda text: f"\ufeff  {text}\r\n",
        lambda text: " \r\n".join(text),
        lambda text: "\u200b".join(text),
        lambda text: "> " + text.replace("?", "?\n> "),
        lambda text: f"[this]({text}), or `v115@vhAAgH`.",
        lambda text: f"Have you seen {text}? It is a good one",
        lambda text: f"From david123@example.org: {text} ok",
        lambda text: f"{text}\nv115@vhAAgH",
        lambda text: f"これ「{text}」です",
    ],
)
def test_what_is_around_a_fumen_makes_no_difference(fumens, paste):
    assert read(paste(fumens["quiz"])) == read(fumens["quiz"])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "must begin with v115@"),
        ("vhAAgH", "must begin with v115@"),
        ("v115@", "end of the fumen"),
        ("v115@bhAt", "end of the fumen"),
        ("v115@vhBAgH", "end of the fumen"),  # it promises one more page
        ("v115@bhvhAgH", "changed"),  # too many cells
        ("v115@AAvhAgH", "changed"),  # a cell that is less than empty
        ("v115@vhA///", "changed"),  # switches that do not exist
        ("v105@7eAA4G", "version 105"),
        ("v120@vhAAgH", "version 120"),
        pytest.param("v115@" + "A" * MOST_CHARACTERS, "longer than 200,000", id="huge"),
        pytest.param(
            "v115@" + ("vh/" + "AAA" * 64) * (MOST_PAGES // 64 + 1), "10,000 pages", id="many pages"
        ),
    ],
)
def test_an_error_names_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        read(text)


def test_a_piece_cannot_lock_in_a_wall(fumens):
    with pytest.raises(InputError, match="changed"):
        read(fumens["outside"])


def test_a_cut_fumen_is_refused_unless_it_ends_with_a_page(fumens):
    text = fumens["no quiz"].replace("?", "")
    counts = []
    for length in range(len("v115@"), len(text) + 1):
        try:
            counts.append(len(read(text[:length])))
        except InputError as error:
            assert str(error) == "The end of the fumen is missing."
    assert counts == [5, 6]  # the first five are counted ahead, as they share a field


def test_an_altered_fumen_gives_pages_or_an_input_error(fumens):
    chance, outcomes = random.Random(2), set()
    for _ in range(1500):
        text = fumens[chance.choice(("quiz", "no quiz"))]
        at = chance.randrange(len(text))
        text = text[:at] + chance.choice("AQgvw9+/ %\ud800") + text[at + chance.randrange(3) :]
        try:
            outcomes.add(bool(json.dumps(read(text), ensure_ascii=False).encode()))
        except InputError:
            outcomes.add(False)
    assert outcomes == {True, False}


def scenario(**fields):
    return play_line(json.dumps({"game": "drop"} | fields))


def test_a_scenario_takes_the_first_page_and_its_own_fields_win(fumens):
    given = {"board": BOARD, "queue": "SZO", "hold": "L"}
    assert scenario(fumen=fumens["quiz"]) == scenario(**given)
    for own in ({"board": []}, {"queue": "I"}, {"queue": ""}, {"hold": "T"}, {"hold": ""}):
        assert scenario(fumen=fumens["quiz"], **own) == scenario(**given | own)


def test_a_scenario_takes_pieces_only_from_a_quiz(fumens):
    assert scenario(fumen=fumens["no quiz"]) == scenario(board=[])


@pytest.mark.parametrize(
    ("fields", "error"),
    [
        ({"fumen": 7}, 'The field "fumen" has a wrong value: 7. It must be text.'),
        ({"fumen": "v115@bh"}, "The fumen cannot be read. The end of the fumen is missing."),
        ({"fumen": OLD, "mode": "trainer"}, 'The Trainer does not take the field "fumen".'),
    ],
)
def test_a_scenario_with_a_bad_fumen_is_an_error(fields, error):
    assert scenario(**fields) == {"error": error}
