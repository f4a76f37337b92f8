"""This package has the play screen, which takes a run from its start card to its final card."""
