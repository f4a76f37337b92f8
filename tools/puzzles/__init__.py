"""Making the shipped puzzles. docs/puzzles.md says how."""
