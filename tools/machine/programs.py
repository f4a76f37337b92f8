"""Checks that a system program works, and installs one with apt-get where that is allowed."""

import os
import shlex
import shutil
import subprocess
import sys


def working(program: str) -> str | None:
    """Return the path of a browser or a driver, or None if it is missing or does not start."""
    path = shutil.which(program)
    if path is None or sys.platform != "linux":
        return path
    # On Linux it may lack its libraries, or be a stub that only advises installing a snap.
    starts = subprocess.run([path, "--version"], capture_output=True).returncode == 0
    return path if starts else None


def install_package(name: str) -> None:
    """Try to install a package with apt-get. The caller must check whether that worked.

    A user other than root is shown the command, and it runs only if they agree at a terminal.
    """
    if sys.platform != "linux" or shutil.which("apt-get") is None:
        return
    apt = ["apt-get"] if os.geteuid() == 0 else ["sudo", "apt-get"]
    commands = [[*apt, "update", "-qq"], [*apt, "install", "-qq", "--no-install-recommends", name]]
    if apt[0] == "sudo":
        print(f"To install {name}: {' && '.join(map(shlex.join, commands))}", flush=True)
        if not (shutil.which("sudo") and _agrees("Run that now?")):
            return
    print(f"Installing the system's {name}", flush=True)
    for command in commands:
        subprocess.call(command)


def _agrees(question: str) -> bool:
    if not (sys.stdin and sys.stdin.isatty()):
        return False
    print(f"{question} [y/N] ", end="", flush=True)
    return sys.stdin.readline().strip().lower() in ("y", "yes")
