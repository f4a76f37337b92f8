"""The command line: the only part that touches files or sockets. The browser never gets it."""
