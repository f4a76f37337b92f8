"""A bot with the fault that its first argument names. It starts a child, as real ones may."""

import json
import subprocess
import sys
import time
from pathlib import Path

fault, folder = sys.argv[1], Path(sys.argv[2])
SLEEP = [sys.executable, "-S", "-c", "import time; time.sleep(600)"]
quiet = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
(folder / str(subprocess.Popen(SLEEP, **quiet).pid)).touch()


def say(**message):
    print(json.dumps(message), flush=True)


def suggest(kind, y):
    location = {"type": kind, "orientation": "north", "x": 4, "y": y}
    say(type="suggestion", moves=[{"location": location, "spin": "none"}])


say(type="info", name="Faulty\x1b[2J")
for line in sys.stdin:
    message = json.loads(line)
    match message["type"], fault:
        case "rules", "refuses":
            say(type="error", reason="unsupported_rules")
        case "rules", _:
            say(type="chatter")
            say(type="ready")
        case "start", _:
            queue = message["queue"]
        case "suggest", "crashes":
            sys.exit("out of cheese")
        case "suggest", "stalls":
            (folder / "stalled").touch()
            time.sleep(600)
        case "suggest", "babbles":
            print("thinking…", flush=True)
        case "suggest", "floats":
            suggest(queue[0], 9)
        case "suggest", "cheats":
            suggest(queue[3], 0)
        case "suggest", "resigns":
            say(type="suggestion", moves=[])
