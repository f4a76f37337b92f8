"""Build steps that run inside Pyodide, since bytecode and imports depend on the interpreter."""

import sys

# What Pyodide needs to start, noted before any step imports more.
MODULES_AT_START = frozenset(sys.modules)
