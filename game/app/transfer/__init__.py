"""Moving all that is stored to another device, and merging it with what is there."""
