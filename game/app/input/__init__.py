"""Keys, gamepads and buttons, and which action each one is."""
