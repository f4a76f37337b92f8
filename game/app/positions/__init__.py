"""Positions that are set up: the editor, puzzles, and playing from either."""
