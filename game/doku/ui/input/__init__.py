"""Turns keys, buttons, mice and fingers into what is done with a piece."""
