"""How BlockDoku looks, sounds and is controlled."""
