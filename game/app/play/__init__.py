"""A run in the player's hands: its phases and cards."""
