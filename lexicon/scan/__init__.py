"""Sets the likeliest cards against every common word, and compares the verdicts with the reviewed ones."""

import argparse
from collections.abc import Sequence
from pathlib import Path

from lexicon.scan import groups, lists
from lexicon.sources import table_lines
from validator.languages.base import Pack
from validator.languages.english import English
from validator.languages.russian import Russian

PACKS: dict[str, type[Pack]] = {"ru": Russian, "en": English}
HEADING = """\
# Written by `python3 run.py lexicon scan --accept`, and model-reviewed. The words of a line are kin.
# Cards are in capitals. A pair is doubtful if either word has a `?`, unless another line says more.
"""


def baseline(code: str) -> Path:
    return Path(__file__).with_name(f"reviewed-{code}.txt")


def main(arguments: Sequence[str]) -> int:
    parser = argparse.ArgumentParser(prog="python3 run.py lexicon scan", description=__doc__)
    parser.add_argument("--language", choices=PACKS, help="default: both")
    action = parser.add_mutually_exclusive_group()
    action.add_argument("--accept", action="store_true", help="make today's verdicts the reviewed ones")
    action.add_argument("--kin", action="store_true", help="list illegal pairs, the least related first")
    action.add_argument("--look-alikes", action="store_true", help="list legal ones, the most related first")
    args = parser.parse_args(arguments)
    flipped = 0
    for code in [args.language] if args.language else PACKS:
        pack = PACKS[code]()
        now = groups.scan(pack)
        if args.accept:
            baseline(code).write_text(HEADING + "\n".join(now) + "\n", encoding="utf-8", newline="\n")
            print(f"{code}: {len(groups.verdicts(now))} verdicts accepted")
        elif args.kin or args.look_alikes:
            print(*(lists.kin if args.kin else lists.look_alikes)(pack, groups.verdicts(now)), sep="\n")
        else:
            found = groups.flips(table_lines(baseline(code)), now)
            print(*found, f"{code}: {len(found)} verdicts flipped", sep="\n")
            flipped += len(found)
    return 1 if flipped else 0
