"""From keys, buttons and pointers to what is done with a piece."""
