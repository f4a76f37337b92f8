"""Written by `python3 -m tools.puzzles doku`."""

LINES = ""
