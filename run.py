#!/usr/bin/env python3
"""Sets up `.venv` if need be, then runs the product or its checks.

python3 run.py serve --lan    any `clue-referee` command
python3 run.py test           the tests; more arguments go to pytest
python3 run.py lint           ruff, mypy and the import contract
python3 run.py lexicon        compiles `validator/data` anew
python3 run.py perf NAME      runs `perf/NAME.py`
"""

import hashlib
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PROGRAMS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(PROGRAMS / "python")
OLDEST_PYTHON = (3, 11)


def install(extra: str) -> None:
    """Installs the project with an extra, unless that was done for this `pyproject.toml`."""
    stamp = ENVIRONMENT / f"installed-{extra}"
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    if stamp.exists() and stamp.read_text() == wanted:
        return
    print(f"Setting up {ENVIRONMENT} ...", file=sys.stderr, flush=True)
    if not shutil.which("pip", path=PROGRAMS):
        venv.create(ENVIRONMENT, with_pip=True, symlinks=os.name != "nt")
    pip = [PYTHON, "-m", "pip", "install", "--quiet", "--editable", f".[{extra}]"]
    if subprocess.call(pip, cwd=ROOT, stdout=sys.stderr):
        sys.exit("The dependencies could not be installed; pip says why above.")
    stamp.write_text(wanted)


def install_browser() -> None:
    if not (os.environ.get("CHROMIUM") or shutil.which("chromium") or shutil.which("chromium-browser")):
        subprocess.call([PYTHON, "-m", "playwright", "install", "chromium"])


def main(command: str = "--help", *rest: str) -> int:
    if command in ("-h", "--help"):
        print(__doc__)
        return 0
    if command == "test":
        install("test")
        install_browser()
        return subprocess.call([PYTHON, "-m", "pytest", *rest], cwd=ROOT)
    if command == "lint":
        install("lint")
        checks = (["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["lint-imports"])
        return max(subprocess.call([PROGRAMS / name, *options], cwd=ROOT) for name, *options in checks)
    if command == "lexicon":
        install("lexicon")
        return subprocess.call([PYTHON, "-m", "lexicon", *rest], cwd=ROOT)
    if command == "perf" and rest:
        install("test")
        return subprocess.call([PYTHON, "-m", f"perf.{rest[0]}", *rest[1:]], cwd=ROOT)
    install("postgres")
    product = [str(PROGRAMS / "clue-referee"), command, *rest]
    if os.name != "nt":
        # Take this process's place, so that a signal reaches the server itself.
        os.execv(product[0], product)
    return subprocess.call(product)


if __name__ == "__main__":
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("clue-referee needs Python 3.11 or newer.")
    sys.exit(main(*sys.argv[1:]))
