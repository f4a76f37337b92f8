"""Blockyard: BlockDoku and Block Drop as a pure Python library."""

__version__ = "2.0.0"
