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


WAIT_UNTIL_INTERRUPTED = """
import _thread, pathlib, signal, sys, threading, tools.lock
signal.signal(signal.SIGINT, signal.default_int_handler)  # the suite may have inherited it ignored
threading.Timer(0.3, _thread.interrupt_main).start()
with tools.lock.locked(pathlib.Path(sys.argv[1])):
    pass
"""


def test_ctrl_c_stops_a_process_that_waits_for_the_lock(tmp_path):
    command = [sys.executable, "-S", "-c", WAIT_UNTIL_INTERRUPTED, tmp_path / "build.lock"]
    with locked(tmp_path / "build.lock"):
        waiter = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=60)
    assert "KeyboardInterrupt" in waiter.stderr
