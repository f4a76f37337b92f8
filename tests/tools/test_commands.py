import os
import subprocess
import sys

import pytest

from tools.commands import site_url
from tools.paths import ROOT


def build_py(*arguments, **environment):
    command = [sys.executable, ROOT / "build.py", *arguments]
    return subprocess.run(command, env=os.environ | environment, capture_output=True, text=True)


def test_a_missing_node_is_named_in_one_line(tmp_path):
    result = build_py(PATH=str(tmp_path))
    assert result.returncode == 1
    assert result.stderr == "Node is missing: install Node 20 or later from nodejs.org.\n"


def test_a_mistyped_option_is_refused():
    result = build_py("serve", "--prot=80")
    assert result.returncode == 2
    assert "--prot=80" in result.stderr


@pytest.mark.parametrize("ending", ["", "/", "/index.html"])
def test_the_site_s_address_is_that_of_its_folder(ending):
    assert site_url(f"https://example.org/yard{ending}") == "https://example.org/yard/"


def test_the_site_s_address_must_be_whole_or_empty():
    assert site_url("") == ""
    result = build_py("--url", "example.org/yard")
    assert result.returncode == 2
    assert "example.org/yard is not an address" in result.stderr
