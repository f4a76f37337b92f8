import shutil
import subprocess

import pytest

from tools.paths import ROOT

FILES = (".gitattributes", ".ci/run", "build.py", "web/src/main.js", "docs/images/doku.png")


@pytest.mark.skipif(not shutil.which("git"), reason="only git changes line endings")
def test_a_clone_with_autocrlf_gets_the_same_bytes(tmp_path):
    for name in FILES:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, tmp_path / name)
    for command in ("init --quiet", "add .", "checkout-index --all --prefix=clone/"):
        git = ["git", "-c", "core.autocrlf=true", *command.split()]
        subprocess.run(git, cwd=tmp_path, check=True)
    for name in FILES:
        assert (tmp_path / "clone" / name).read_bytes() == (ROOT / name).read_bytes()
