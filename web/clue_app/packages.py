"""Fetches the app's third-party parts, which the folders under `pins` fix by version and hash."""

import hashlib
import shutil
import subprocess
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

PINS = Path(__file__).with_name("pins")
CACHE = Path(__file__).parents[2] / ".cache" / "app"


class CannotBuild(Exception):
    """The message is the one line to print."""


def node_program(name: str) -> str:
    path = shutil.which(name)
    if path is None:
        raise CannotBuild(f"building the app needs Node.js 20 or newer, and `{name}` was not found")
    return path


def run(command: Sequence[str | Path], folder: Path, failure: str) -> None:
    if subprocess.call(command, cwd=folder, stdout=sys.stderr):
        raise CannotBuild(f"{failure}; the reason is printed above")


def cached(name: str, inputs: Sequence[Path], make: Callable[[Path], None]) -> Path:
    """The folder that `make` fills, which is made again only when the content of the inputs changes."""
    digest = hashlib.sha256(b"\0".join(path.read_bytes() for path in inputs)).hexdigest()
    folder, stamp = CACHE / name, CACHE / f"{name}.stamp"
    if not (folder.is_dir() and stamp.exists() and stamp.read_text() == digest):
        stamp.unlink(missing_ok=True)
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        make(folder)
        stamp.write_text(digest)
    return folder


def npm_packages(name: str) -> Path:
    """The `node_modules` of the lock file in `pins/<name>`."""
    manifests = [PINS / name / "package.json", PINS / name / "package-lock.json"]

    def install(folder: Path) -> None:
        for manifest in manifests:
            shutil.copy(manifest, folder)
        command = [
            node_program("npm"),
            "ci",
            "--ignore-scripts",
            "--no-audit",
            "--no-fund",
            "--loglevel=error",
        ]
        run(command, folder, "npm could not fetch the app's packages")

    return cached(f"npm-{name}", manifests, install) / "node_modules"
