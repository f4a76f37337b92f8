"""Written by `python3 -m tools.puzzles drop`."""

LINES = ""
