"""The bridge and Python have one list of events, and one of effects."""

import re
import shutil
import subprocess

import pytest

from game.kit.ui.events import EVENTS
from tools.page.messages import DECLARATIONS, declarations
from tools.paths import WEB
from tools.process import node_tool

MISTAKES = [
    # The file, its right text, a wrong one, and the name that tsc must complain of.
    ("files.js", 'post("file"', 'post("fiel"', "fiel"),
    ("input/keys.js", "on_control: onControl", "onControl", "onControl"),
    ("focus.js", '{ zone: type === "focusin" ? zone : "" }', "{}", "zone"),
    ("effects.js", "    nudge,", "    jiggle: nudge,", "jiggle"),
    ("page.js", "values.guarded", "values.gaurded", "gaurded"),
]


@pytest.mark.build
def test_the_type_checker_names_a_message_that_python_does_not_list(tmp_path):
    source = shutil.copytree(WEB / "src", tmp_path / "src")
    shutil.copy(WEB / "tsconfig.json", tmp_path)
    (source / DECLARATIONS.name).write_text(declarations(), encoding="utf-8")
    for name, right, wrong, _ in MISTAKES:
        text = (source / name).read_text(encoding="utf-8")
        (source / name).write_text(text.replace(right, wrong), encoding="utf-8")
    report = subprocess.run([node_tool("tsc")], cwd=tmp_path, capture_output=True, text=True).stdout
    errors = re.split(r"\n(?=src)", report)
    for name, _, _, named in MISTAKES:
        assert any(error.startswith(f"src/{name}") and named in error for error in errors), report


def test_the_bridge_sends_every_event_that_python_lists():
    bridge = "".join(path.read_text(encoding="utf-8") for path in (WEB / "src").rglob("*.js"))
    assert set(re.findall(r'post\("(\w+)"', bridge)) == set(EVENTS)
