"""What the benchmarks share."""

import random
import subprocess
import tempfile
import venv
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.metadata import version
from pathlib import Path

from validator.languages.data import DATA, WordMap

HERE = Path(__file__).parent


def baseline_command() -> list[str]:
    """Runs `baseline.py` in its own environment, which has no C accelerators."""
    folder = HERE.parent / ".cache" / "baseline"
    python = str(folder / "bin" / "python")
    if not (folder / "ready").exists():
        venv.create(folder, with_pip=True)
        pins = [f"{name}=={version(name)}" for name in ("pymorphy3", "snowballstemmer")]
        subprocess.run([python, "-m", "pip", "install", "--quiet", *pins], check=True)
        (folder / "ready").touch()
    return [python, str(HERE / "baseline.py")]


def headwords(language: str = "ru") -> list[str]:
    """Every headword of a language's vocabulary, in a fixed random order."""
    words = sorted(word for word, _ in WordMap(DATA / language / "vocabulary.marisa").starting_with(""))
    random.Random(1).shuffle(words)
    return words


def russian_forms() -> list[str]:
    """Over 800,000 different word forms, rare ones included, in a fixed random order."""
    forms = sorted(form for form, _ in WordMap(DATA / "ru" / "stress.marisa").starting_with(""))
    random.Random(1).shuffle(forms)
    return forms


@contextmanager
def scratch_database() -> Iterator[str]:
    with tempfile.TemporaryDirectory() as folder:
        yield f"sqlite:///{folder}/games.sqlite3"


def worker_megabytes(server_pid: int, measure: str = "VmRSS") -> float:
    """The memory of a server's largest worker, from Linux's /proc: `VmRSS` now, or `VmHWM` at its peak."""
    workers = Path(f"/proc/{server_pid}/task/{server_pid}/children").read_text().split()
    lines = (line for pid in workers for line in Path(f"/proc/{pid}/status").read_text().splitlines())
    return max(int(line.split()[1]) for line in lines if line.startswith(measure)) / 1024


def report(name: str, figure: float, least: float | None = None, most: float | None = None) -> str:
    """A line for a figure and its bar, if it has one."""
    if least is None and most is None:
        return f"      {name}: {figure:.2f}"
    holds = figure >= least if least is not None else figure <= most
    return (
        f"{'ok   ' if holds else 'SHORT'} {name}: {figure:.2f} ({f'>= {least}' if least else f'<= {most}'})"
    )
