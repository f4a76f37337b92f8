"""Making BlockDoku's puzzles."""
