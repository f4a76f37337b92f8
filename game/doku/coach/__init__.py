"""The searches that advise a BlockDoku player."""
