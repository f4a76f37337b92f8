"""The editor of positions, for every game."""
