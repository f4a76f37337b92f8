"""Build steps that run inside Pyodide, since bytecode and imports depend on the interpreter."""
