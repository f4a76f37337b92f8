"""Runs, replays and what they are made from. Nothing here knows about the screen."""
