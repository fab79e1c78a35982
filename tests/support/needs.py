"""What a test does when a program that it needs is not there."""

import os

import pytest


def missing(reason):
    """Skips the test. CI installs everything, so there a skip is a failure."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
