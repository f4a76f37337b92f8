"""A module for each game, whose `SUBJECTS` has its sets of weights by name."""
