"""A bot with the fault that its first argument names. It starts a child, as real ones may."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path

fault, folder = sys.argv[1], Path(sys.argv[2])
SLEEP = [sys.executable, "-S", "-c", "import time; time.sleep(600)"]
# The child shares the bot's pipes, and would keep them open after the bot has gone.
child = subprocess.Popen(SLEEP, start_new_session=fault == "escapes")
for pid in os.getpid(), child.pid:
    (folder / str(pid)).touch()
if fault == "escapes":
    (folder / "escaped").write_text(str(child.pid))


def say(**message):
    print(json.dumps(message), flush=True)


def suggest(kind, y):
    location = {"type": kind, "orientation": "north", "x": 4, "y": y}
    say(type="suggestion", moves=[{"location": location, "spin": "none"}])


say(type="info", name="Faulty\x1b[2J")
asked = 0
for line in sys.stdin:
    message = json.loads(line)
    with (folder / "heard").open("a") as log:
        print(json.dumps(message | {"at": time.monotonic()}), file=log)
    match message["type"], fault:
        case "rules", "refuses":
            say(type="error", reason="unsupported_rules")
        case "rules", _:
            say(type="chatter")
            say(type="ready")
        case "start", _:
            queue = message["queue"]
        case "suggest", "crashes" | "escapes":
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
        case "suggest", "rambles":
            print("x" * 2_000_000, flush=True)
        case "suggest", "hesitates":
            asked += 1
            if asked < 3:
                say(type="suggestion", moves=[])
            else:
                suggest(queue[0], 0)
