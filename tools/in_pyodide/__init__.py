"""Build steps that run inside Pyodide, since bytecode and imports depend on the interpreter."""

import sys

# The modules that Pyodide needs in order to start. They are noted before any step imports more.
MODULES_AT_START = frozenset(sys.modules)
