"""This package has the replay viewer, sharing, and all that can be done with an ended run."""
