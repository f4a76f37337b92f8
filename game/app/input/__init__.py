"""This package turns keys, gamepads and buttons into a game's actions."""
