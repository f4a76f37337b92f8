"""Fumen, the text in which players of falling-block games pass boards around."""
