"""The steps of build.py, one to a file. docs/building.md shows how they fit together."""
