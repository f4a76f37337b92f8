"""The facts of what was played, and all that is worked out from them."""
