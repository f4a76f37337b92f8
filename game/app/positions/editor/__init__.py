"""The editor sets up a position for any game: its board, queue, Hold and goal."""
