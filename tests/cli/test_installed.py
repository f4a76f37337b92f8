"""The wheel that pip installs, in a Python of its own that has no Node within reach."""

import json
import os
import re
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest
from hatchling.builders.wheel import WheelBuilder

from game import __version__
from game.cli.listing import fingerprint, read_listing
from tools.paths import ROOT


def install(folder):
    """Build the wheel, install it, and return the folder of its commands."""
    [wheel] = WheelBuilder(str(ROOT)).build(directory=str(folder), versions=["standard"])
    home = folder / "venv"
    venv.create(home, symlinks=os.name != "nt")
    pip = [sys.executable, "-m", "pip", "--python", home]
    subprocess.run([*pip, "install", "--no-index", "--no-compile", wheel], check=True)
    return Path(sysconfig.get_path("scripts", "venv", {"base": home}))


@pytest.mark.build
def test_the_installed_command_plays_exports_and_serves(tmp_path):
    scripts = install(tmp_path)
    command = scripts / "blockyard"
    environment = os.environ | {"PATH": str(scripts), "BROWSER": "none", "DISPLAY": ""}
    options = {"cwd": tmp_path, "env": environment, "text": True}

    def blockyard(*arguments, input=""):
        return subprocess.check_output([command, *arguments], input=input, **options)

    assert blockyard("--version") == f"blockyard {__version__}\n"
    assert {"serve", "export", "run"} <= set(blockyard("--help").split())
    assert json.loads(blockyard("run", input='{"game": "doku"}'))["score"] == 0

    blockyard("export", "site")
    site = tmp_path / "site"
    listing = read_listing(site)
    assert listing == {name: fingerprint((site / name).read_bytes()) for name in listing}
    [wasm] = [name for name in listing if name.startswith("assets/python-")]

    serve = [command, "serve", "--port=0"]
    with subprocess.Popen(serve, stdout=subprocess.PIPE, **options) as server:
        try:
            [url] = re.findall(r"http://\S+", server.stdout.readline())
            with build_opener(ProxyHandler({})).open(url + wasm) as response:
                assert fingerprint(response.read()) == listing[wasm]
        finally:
            server.terminate()
