"""These modules fill in the cards, bar and hints that show around and over the board."""
