"""Runs and replays: nothing here shows."""
