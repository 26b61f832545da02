import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent
pytest_plugins = ["pytester"]


@pytest.fixture(scope="session", autouse=True)
def _own_cache(tmp_path_factory):
    """Keep the tests out of the user's cache, and away from the user's terminal settings."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TIDLDIAG_CACHE_DIR", str(tmp_path_factory.mktemp("cache")))
        for name in ("NO_COLOR", "FORCE_COLOR", "COLUMNS", "TIDLDIAG_RULES"):
            patch.delenv(name, raising=False)
        yield


@pytest.fixture
def cli():
    """Run the real command, from the top of the checkout unless told otherwise."""

    def run(*arguments, stdin=b"", env=None, cwd=ROOT):
        done = subprocess.run(
            [sys.executable, "-m", "tidldiag", *map(str, arguments)],
            input=stdin.encode() if isinstance(stdin, str) else stdin,
            capture_output=True,
            env={**os.environ, **(env or {})},
            cwd=cwd,
            timeout=120,
        )
        done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
        assert "Traceback" not in done.stderr or "run" in arguments or "--tee" in arguments
        return done

    return run
