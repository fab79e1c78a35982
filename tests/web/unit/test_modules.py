"""Runs the unit tests of the page's modules under Node."""

import shutil
import subprocess
from pathlib import Path

import pytest

from tests.support.needs import missing

HERE = Path(__file__).parent


@pytest.mark.parametrize("path", sorted(HERE.rglob("*.test.js")), ids=lambda path: path.name)
def test_module(path):
    node = shutil.which("node") or missing("no Node.js: install it to test the page's modules")
    run = subprocess.run([node, path], capture_output=True, encoding="utf-8", timeout=120)
    assert run.returncode == 0, run.stdout + run.stderr
