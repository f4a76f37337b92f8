"""The steps behind build.py, one in each file. docs/building.md shows how they fit together."""
