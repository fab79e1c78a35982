"""Prints how well the referee tells Russian kin from look-alikes, beside plain string methods.

python3 run.py perf roots_accuracy [FILE ...] [--misses]
"""

import argparse
from collections.abc import Callable
from functools import cache
from pathlib import Path

import pymorphy3
import snowballstemmer

from harness.kinship import read_pairs, referee, score

CASES = Path(__file__).parent.parent / "tests" / "cases"
HEADINGS = ("kin flagged", "kin illegal", "look-alikes flagged", "look-alikes illegal")


def string_methods() -> dict[str, Callable[[str, str], str]]:
    analyzer, stemmer = pymorphy3.MorphAnalyzer(), snowballstemmer.stemmer("russian")

    @cache
    def lemmas(word: str) -> set[str]:
        return {parse.normal_form for parse in analyzer.parse(word)}

    def method(matches: Callable[[str, str], object]) -> Callable[[str, str], str]:
        return lambda *words: (
            "illegal" if matches(*(word.lower().replace("ё", "е") for word in words)) else "legal"
        )

    stem = stemmer.stemWord
    return {
        "exact": method(lambda card, clue: card == clue),
        "same lemma": method(lambda card, clue: lemmas(card) & lemmas(clue)),
        "substring": method(lambda card, clue: card in clue or clue in card),
        "same stem": method(lambda card, clue: stem(card) == stem(clue)),
        "stem inside": method(lambda card, clue: stem(card) in clue or stem(clue) in card),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description="Measures root kinship on labelled pairs.")
    parser.add_argument("files", nargs="*", type=Path, help="card, clue and 1 or 0; default: tests/cases")
    parser.add_argument("--misses", action="store_true", help="list the pairs that the referee gets wrong")
    args = parser.parse_args()
    methods = string_methods() | {"referee": cache(referee)}
    for path in args.files or sorted(CASES.glob("roots-ru*.tsv"), key=lambda path: path.stem):
        pairs = read_pairs(path)
        kin = sum(pair.kin for pair in pairs)
        print(f"{path.name}: {kin} kin, {len(pairs) - kin} look-alikes")
        print(" " * 13, *HEADINGS, sep="  ")
        for name, method in methods.items():
            cells = zip(score(pairs, method), HEADINGS, strict=True)
            print(
                f"  {name:11}", *(f"{figure:{len(heading) - 1}.1f}%" for figure, heading in cells), sep="  "
            )
        for card, clue, is_kin in pairs if args.misses else ():
            verdict = methods["referee"](card, clue)
            if verdict != ("illegal" if is_kin else "legal"):
                print(f"  {card} / {clue}: {'kin' if is_kin else 'look-alike'}, but {verdict}")
        print()


if __name__ == "__main__":
    main()
