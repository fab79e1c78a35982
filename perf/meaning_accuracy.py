"""Prints how links by meaning and word senses are judged on labelled pairs."""

import argparse
import csv
import random
import time
from collections import Counter
from pathlib import Path

from clue_rules.words import Link
from validator.languages.base import Pack
from validator.languages.english import English
from validator.languages.russian import Russian

CASES = Path(__file__).parent.parent / "tests" / "cases"
PACKS = {"ru": Russian, "en": English}

Pairs = list[tuple[str, str]]


def rows(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def labelled_pairs(path: Path) -> dict[str, Pairs]:
    """Clues and cards by label. A file of related pairs alone is set against the same words shuffled."""
    table = rows(path)
    if "related" in table[0]:
        return {
            name: [(row["clue"], row["card"]) for row in table if row["related"] == label]
            for name, label in (("related", "1"), ("unrelated", "0"))
        }
    if "guessed" in table[0]:
        related = [(row["clue"], card) for row in table for card in row["guessed"].split(", ")]
    else:
        related = [(clue, row["card"]) for row in table for clue in row["clues"].split()]
    related = [(clue, card) for clue, card in related if " " not in clue + card]
    draw = random.Random(0).choice
    shuffled = ((draw(related)[0], draw(related)[1]) for _ in range(5000))
    return {"related": related, "shuffled": [pair for pair in shuffled if pair not in related]}


def report_links(pack: Pack, path: Path, misses: bool) -> None:
    for name, pairs in labelled_pairs(path).items():
        words = [(pack.word(clue.lower()), pack.word(card.lower())) for clue, card in pairs]
        started = time.perf_counter()
        links = [pack.link(*pair) for pair in words]
        each = (time.perf_counter() - started) / len(links) * 1e6
        counts = Counter(links)
        shares = ", ".join(f"{link.value} {counts[link] / len(links):.1%}" for link in Link)
        print(f"{path.name}, {len(links)} {name}: {shares}; {each:.0f} µs a pair")
        if misses and name == "related":
            print(*("/".join(pair) for pair, link in zip(pairs, links, strict=True) if link is Link.NONE))


def report_senses(pack: Pack, path: Path, misses: bool) -> None:
    for name, label in (("two senses", "1"), ("honest", "0")):
        cases = [row for row in rows(path) if row["split"] == label]
        wrong = []
        for row in cases:
            cards = [pack.word(card) for card in row["cards"].split()]
            if (pack.split_senses(pack.word(row["clue"]), cards) is not None) != (label == "1"):
                wrong.append(f"{row['clue']}: {row['cards']};")
        print(f"{path.name}, {name}: {len(cases) - len(wrong)} of {len(cases)} right")
        if misses:
            print(*wrong)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("language", choices=PACKS)
    parser.add_argument(
        "files", nargs="*", type=Path, help="more TSV files, of card, clue, related or of clue, guessed"
    )
    parser.add_argument("--misses", action="store_true", help="list our own cases that are judged wrongly")
    args = parser.parse_args()
    pack = PACKS[args.language]()
    report_links(pack, CASES / f"meaning-{args.language}.tsv", args.misses)
    report_senses(pack, CASES / f"senses-{args.language}.tsv", args.misses)
    for path in args.files:
        report_links(pack, path, misses=False)


if __name__ == "__main__":
    main()
