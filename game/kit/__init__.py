"""The kit has the interfaces that a game fills in, and the tools that games share."""
