"""What stands around the board, and over it: cards, the bar, and first-time hints."""
