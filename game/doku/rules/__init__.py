"""The rules say what a move does in BlockDoku. Start with run.py."""
