"""Block Drop's puzzles: boards from bots' games, proven and graded by the solver."""
