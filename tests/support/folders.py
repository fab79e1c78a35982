"""Where the tests' data lies."""

from pathlib import Path

CASES = Path(__file__).parent.parent / "cases"
FORMAT_SAMPLES = Path(__file__).parent.parent / "formats"
