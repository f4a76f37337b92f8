"""What the device stores, and how: the store itself, saved runs, settings and links."""
