"""The searches that advise a Block Drop player."""
