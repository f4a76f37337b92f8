"""Blockyard: BlockDoku and Block Drop as a pure Python library."""

__version__ = "1.0.0"
