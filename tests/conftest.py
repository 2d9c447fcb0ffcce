import subprocess
import sys
from pathlib import Path

import pytest

REAL_DATA = Path(__file__).resolve().parents[2] / "shared" / "data"


@pytest.fixture(scope="session")
def real_data():
    """The folder of public recordings, which is kept beside the checkout and never in it."""
    if not REAL_DATA.is_dir():
        pytest.skip("the public data is not beside this checkout")
    return REAL_DATA


@pytest.fixture(scope="session")
def cli():
    """Run `lineside` as a user would, in a process of its own."""

    def run(*arguments, **options):
        command = [sys.executable, "-m", "lineside", *map(str, arguments)]
        return subprocess.run(
            command, capture_output=True, encoding="utf-8", timeout=300, **options
        )

    return run
