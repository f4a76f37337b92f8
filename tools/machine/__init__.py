"""Finds or installs the programs that the commands need."""
