"""Requests a second of `POST /api/v1/check` against an empty Flask route, under wrk on loopback."""

import json
import re
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from harness.games import BOARD
from harness.servers import Server
from perf.support import HERE, headwords, report, scratch_database

# Short rounds in turn, as a shared machine's speed drifts.
ROUNDS = 15
SECONDS = 2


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
        Server(url, command=(sys.executable, "-m", "perf.empty_server")) as empty,
    ):
        # Far more words than the cache holds, so that every clue is analysed anew.
        clues = Path(folder, "clues.txt")
        clues.write_text("\n".join(words), encoding="utf-8")
        rate(ours, clues)
        rates = [(rate(ours, clues), rate(empty, clues)) for _ in range(ROUNDS)]
    check, nothing = map(statistics.median, zip(*rates, strict=True))
    print(f"check {check:.0f}/s, empty route {nothing:.0f}/s")
    print(report("percent of an empty route", statistics.median(100 * a / b for a, b in rates), least=35))


if __name__ == "__main__":
    main()
