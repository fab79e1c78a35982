"""The phone page. Private: use `validator`."""

from pathlib import Path

STATIC = Path(__file__).with_name("static")
