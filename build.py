"""Build, serve, test or measure Blockyard. Each command installs what it needs first."""

import sys

# Checked before importing the tools, which an older Python cannot even parse.
if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Blockyard needs Python 3.11 or later: install it from python.org.")

from tools.commands import main

if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
