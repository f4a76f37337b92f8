"""`python3 -m game fumen`."""

import json

import pytest

from game.app.headless import play
from game.cli.main import main
from game.drop.entry import BlockDrop
from game.kit.core.thinking import answer

LINK = play({"game": "drop", "queue": "IO", "inputs": [[0, "hard"], [9, "hard"]]})["link"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_a_link_or_its_file_prints_a_page_to_a_piece(capsys, tmp_path, encoding):
    file = tmp_path / "link.txt"
    file.write_text(f"https://example.org/{LINK}\r\n", encoding=encoding)
    assert (main(["fumen", LINK]), main(["fumen", str(file)])) == (0, 0)
    from_link, from_file = capsys.readouterr().out.splitlines()
    assert from_link == from_file
    pages = answer(BlockDrop().notation().read(from_link))
    found = [(position.board, position.queue[0]) for position, _ in pages]
    assert found == [((), "I"), (("...IIII...",), "O")]


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        (LINK[:-5], "Part of the link is missing or was changed. Please copy the whole link."),
        (play({"game": "doku"})["link"], "It is a replay of BlockDoku, which has no fumen."),
    ],
)
def test_a_link_that_gives_no_fumen_is_an_error(capsys, link, cause):
    assert main(["fumen", link]) == 1
    error = f"The link cannot be written as a fumen. {cause}"
    assert json.loads(capsys.readouterr().out) == {"error": error}
