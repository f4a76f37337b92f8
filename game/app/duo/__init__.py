"""Two people on one device: who sits where, whose input is whose, and their screens."""
