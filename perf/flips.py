"""Lists the verdicts that a change flips.

python3 run.py perf flips save before.json [FILE ...]
python3 run.py perf flips compare before.json [FILE ...]

Judges everything in tests/cases, and any further files of the same shapes. `compare` exits 1 on a flip.
"""

import argparse
import csv
import json
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

from validator import InputError, Referee

CASES = Path(__file__).parent.parent / "tests" / "cases"
TABLE_FIELDS = ("board", "preset", "house_rules", "columns", "language")
AIMED = {"related", "clues", "cards"}  # columns of the tables about meaning, which needs targets
Request = dict[str, Any]


def requests(path: Path) -> Iterator[tuple[str, Request]]:
    """Each case's name and request."""
    with path.open(encoding="utf-8") as file:
        if path.suffix == ".jsonl":
            for line in filter(str.strip, file):
                request = json.loads(line)["request"]
                yield request["clue"], request
        else:
            for row in csv.DictReader(file, delimiter="\t"):
                yield from row_requests(row)


def row_requests(row: Mapping[str, str]) -> Iterator[tuple[str, Request]]:
    """A row has `clue` or `clues`, and `card`, `cards` or `board`."""
    cards = row.get("cards", "").split() or row.get("card", row.get("board", "")).split(",")
    for clue in row["clues"].split() if "clues" in row else [row["clue"]]:
        request = {"clue": clue, "number": 1, "board": cards}
        if AIMED & row.keys():
            request |= {"number": len(cards), "targets": cards}
        elif cards[0].isascii():
            request["preset"] = "codenames"
        yield clue if "board" in row else f"{' '.join(cards)} / {clue}", request


def outcome(request: Request) -> str:
    table = {field: value for field, value in request.items() if field in TABLE_FIELDS}
    question = {field: value for field, value in request.items() if field not in TABLE_FIELDS}
    try:
        verdict = Referee(**table).check(**question)
    except InputError:
        return "refused"
    reasons = [" ".join((finding.rule, finding.level, *finding.cards)) for finding in verdict.findings]
    return f"{verdict.verdict} ({'; '.join(reasons)})" if reasons else verdict.verdict


def judge_all(paths: Iterable[Path]) -> dict[str, str]:
    """Keys hold the whole request, so adding or moving a row flips nothing."""
    return {
        f"{path.name}: {name}\t{json.dumps(request, ensure_ascii=False, sort_keys=True)}": outcome(request)
        for path in paths
        for name, request in requests(path)
    }


def flips(before: Mapping[str, str], after: Mapping[str, str]) -> list[str]:
    changed = (key for key in after if before.get(key, after[key]) != after[key])
    return ["{}: {} → {}".format(key.partition("\t")[0], before[key], after[key]) for key in changed]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("action", choices=("save", "compare"))
    parser.add_argument("snapshot", type=Path)
    parser.add_argument("files", nargs="*", type=Path)
    args = parser.parse_args()
    for path in [*args.files, args.snapshot] if args.action == "compare" else args.files:
        if not path.is_file():
            parser.error(f"no file {path}")
    now = judge_all([*sorted(CASES.glob("*.tsv")), *sorted(CASES.glob("*.jsonl")), *args.files])
    if args.action == "save":
        args.snapshot.write_text(json.dumps(now, ensure_ascii=False, indent=0), encoding="utf-8")
        print(f"{len(now)} verdicts saved")
        return 0
    before = json.loads(args.snapshot.read_text(encoding="utf-8"))
    flipped = flips(before, now)
    compared = len(before.keys() & now.keys())
    print(*flipped, f"{len(flipped)} of {compared} verdicts flipped; {len(now) - compared} are new", sep="\n")
    return 1 if flipped else 0


if __name__ == "__main__":
    raise SystemExit(main())
