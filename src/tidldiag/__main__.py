"""`python -m tidldiag`."""

import sys

from tidldiag.cli.main import console

if __name__ == "__main__":
    sys.exit(console())
