"""How Block Drop looks, sounds and is controlled."""
