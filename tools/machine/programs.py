"""Programs of the system: finding one that works, and installing one where that is allowed."""

import os
import shutil
import subprocess
import sys


def working(program: str) -> str | None:
    """The path of a browser or a driver, if it is there and starts."""
    path = shutil.which(program)
    if path is None or sys.platform != "linux":
        return path
    # On Linux it may lack its libraries, or be a stub that only advises installing a snap.
    starts = subprocess.run([path, "--version"], capture_output=True).returncode == 0
    return path if starts else None


def install_package(name: str) -> None:
    """Try apt-get, as root or where sudo needs no password. Look afterwards to see if it worked."""
    if sys.platform != "linux" or shutil.which("apt-get") is None:
        return
    is_root = os.geteuid() == 0
    if not is_root and shutil.which("sudo") is None:
        return
    print(f"Installing the system's {name}", flush=True)
    apt = ["apt-get"] if is_root else ["sudo", "--non-interactive", "apt-get"]
    subprocess.call([*apt, "update", "-qq"])
    subprocess.call([*apt, "install", "-qq", "--no-install-recommends", name])
