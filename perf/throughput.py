"""Requests a second of `POST /api/v1/check` beside the first release's, under wrk on loopback."""

import io
import json
import re
import statistics
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

from harness.games import BOARD
from harness.servers import Server
from perf.support import HERE, headwords, report, scratch_database

# Short rounds in turn, as a shared machine's speed drifts.
ROUNDS = 9
SECONDS = 2
RELEASE = "2d94935"


def released_server() -> tuple[str, ...]:
    """The command that serves the release, which is set up from this clone's history."""
    folder = HERE.parent / ".cache" / f"release-{RELEASE}"
    if not folder.exists():
        archive = subprocess.check_output(["git", "archive", "--format=zip", RELEASE], cwd=HERE.parent)
        zipfile.ZipFile(io.BytesIO(archive)).extractall(folder)
    subprocess.run(
        [sys.executable, folder / "run.py", "serve", "--help"], stdout=subprocess.DEVNULL, check=True
    )
    return str(folder / ".venv" / "bin" / "clue-referee"), "serve"


def rate(server: Server, clues: Path) -> float:
    command = [
        "wrk",
        "-t1",
        "-c16",
        "--timeout=10s",
        f"-d{SECONDS}s",
        "-s",
        HERE / "clues.lua",
        f"{server.url}/api/v1/check",
    ]
    output = subprocess.check_output(
        [*command, "--", clues, json.dumps(BOARD, ensure_ascii=False)], text=True
    )
    if "Non-2xx" in output or "Socket errors" in output:
        sys.exit(output)
    return float(re.findall(r"Requests/sec:\s+([\d.]+)", output)[0])


def main() -> None:
    words = headwords()
    with (
        scratch_database() as url,
        tempfile.TemporaryDirectory() as folder,
        Server(url) as ours,
        scratch_database() as other,
        Server(other, command=released_server()) as released,
    ):
        # Far more words than the cache holds, so that every clue is analysed anew.
        clues = Path(folder, "clues.txt")
        clues.write_text("\n".join(words), encoding="utf-8")
        rate(ours, clues), rate(released, clues)
        rates = [(rate(ours, clues), rate(released, clues)) for _ in range(ROUNDS)]
    now, then = map(statistics.median, zip(*rates, strict=True))
    print(f"this version {now:.0f}/s, the release {then:.0f}/s")
    print(report("this version / the release", statistics.median(a / b for a, b in rates), least=1))


if __name__ == "__main__":
    main()
