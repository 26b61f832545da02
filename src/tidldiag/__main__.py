"""`python -m tidldiag`."""

import sys

from tidldiag.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
