"""What a test does when a real component is not on this machine."""

import os

import pytest


def require(present, what):
    """Skip on a developer's machine; fail in CI, where everything must have been installed."""
    if present:
        return
    if os.environ.get("CI"):
        pytest.fail(f"{what} is missing")
    pytest.skip(f"{what} is missing")
