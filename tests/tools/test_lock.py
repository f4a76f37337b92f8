import subprocess
import sys
import threading

from tools.lock import locked
from tools.paths import ROOT

HOLD_THE_LOCK = """
import pathlib, sys, tools.lock
with tools.lock.locked(pathlib.Path(sys.argv[1])):
    print("held", flush=True)
    sys.stdin.read()
"""


def test_a_lock_keeps_others_waiting_until_its_holder_is_killed(tmp_path):
    path, taken = tmp_path / "new folder" / "build.lock", threading.Event()

    def take():
        with locked(path):
            taken.set()

    command = [sys.executable, "-S", "-c", HOLD_THE_LOCK, path]  # with no package installed
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, cwd=ROOT, text=True, **pipes) as holder:
        assert holder.stdout.readline() == "held\n"
        threading.Thread(target=take, daemon=True).start()
        assert not taken.wait(0.3)
        holder.kill()
    assert taken.wait(30)
