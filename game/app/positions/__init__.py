"""This package deals with positions that are set up: the editor, puzzles, and playing either."""
