"""Collects the pieces that `validator.languages.russian.guess` builds unknown words from."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping

from clue_rules.words import Root
from validator.languages.russian.entries import pack
from validator.languages.russian.guess import OPENING, STEM, TAIL

RAREST_AFFIX = 3
LEADING_SHARE = 0.8  # of a stem's uses, for its commonest family to count as sure
OPENING_COST = 15


def entry(cost: float, morphemes: Iterable[str], roots: Iterable[tuple[int, str, bool]] = ()) -> str:
    return f"{min(255, round(cost)):02x}{pack(tuple(morphemes), roots)}"


class Tally:
    """How often each piece is met, under which cut and with which families."""

    def __init__(self) -> None:
        self.counts: Counter[str] = Counter()
        self.cuts: dict[str, Counter[tuple[str, ...]]] = defaultdict(Counter)
        self.marks: dict[tuple[str, ...], Counter[tuple[int, str, bool]]] = defaultdict(Counter)

    def add(self, morphemes: tuple[str, ...], roots: Iterable[Root] = (), start: int = 0) -> None:
        text = "".join(morphemes)
        self.counts[text] += 1
        self.cuts[text][morphemes] += 1
        inside = (root for root in roots if start <= root.index < start + len(morphemes))
        self.marks[morphemes].update((root.index - start, root.family, root.sure) for root in inside)

    def entries(self, kind: str, total: int, rarest: int = 1, extra: int = 0) -> dict[str, str]:
        entries = {}
        for text, count in self.counts.items():
            if count >= rarest:
                uses, morphemes = max((uses, cut) for cut, uses in self.cuts[text].items())
                marks = [
                    (index, family, sure and met >= LEADING_SHARE * uses)
                    for (index, family, sure), met in sorted(self.marks[morphemes].items())
                    if met >= (1 - LEADING_SHARE) * uses
                ]
                entries[kind + text] = entry(extra + 10 * math.log(total / count), morphemes, marks)
        return entries


def collect(words: Mapping[str, list[Root]]) -> dict[str, str]:
    prefixes, openings, stems, leading_stems, tails = (Tally() for _ in range(5))
    for word in sorted(words):
        roots = words[word]
        morphemes = roots[0].morphemes
        places = sorted({root.index for root in roots})
        first, last = places[0], places[-1]
        for prefix in morphemes[:first]:
            prefixes.add((prefix,))
        if first != last:
            openings.add(morphemes[: places[1]], roots)
        for end in range(last + 1, min(last + 3, max(last + 2, len(morphemes)))):
            for start in {last, 0 if first == last else last}:
                stems.add(morphemes[start:end], roots, start)
        if last == 0:
            leading_stems.add(morphemes[:1], roots)
        if morphemes[last].endswith(("ь", "й")) and len(morphemes[last]) > 3:
            stems.add((morphemes[last][:-1],), roots, last)
        for start in range(last + 1, len(morphemes) + 1):
            if start == last + 1 or start < len(morphemes):
                tails.add(morphemes[start:])
    total = len(words)
    stem_entries = stems.entries(STEM, total)
    # A bare root means what it means without a prefix: «слон» is not read through «заслон».
    for key, leading in leading_stems.entries(STEM, total).items():
        stem_entries[key] = stem_entries[key][:2] + leading[2:]
    return (
        _joined(stem_entries)
        | openings.entries(OPENING, total, extra=OPENING_COST)
        | prefixes.entries(OPENING, total, RAREST_AFFIX)
        | stem_entries
        | tails.entries(TAIL, total, RAREST_AFFIX)
    )


def without_rarest(entries: Mapping[str, str]) -> dict[str, str]:
    """Leaves out the long stems that only one word has: shorter pieces make them just as well."""
    rarest = max(entry[:2] for key, entry in entries.items() if key.startswith(STEM))
    return {
        key: entry
        for key, entry in entries.items()
        if not (key.startswith(STEM) and entry[:2] == rarest and len(entry[2:].partition(" ")[0]) > 2)
    }


def _joined(stems: Mapping[str, str]) -> dict[str, str]:
    """Any bare root can open a compound: «кот-о-кафе»."""
    openings = {}
    for key, stem in stems.items():
        lengths, _, marks = stem[2:].partition(" ")
        if len(lengths) == 1 and 3 < len(key) < 10 and key[-1] not in "аеиоуыэюяьй":
            cost = min(255, int(stem[:2], 16) + 2 * OPENING_COST)
            for vowel in "е" if key[-1] in "жцчшщ" else "ое":
                openings[f"{OPENING}{key[1:]}{vowel}"] = f"{cost:02x}{lengths}1 {marks}"
    return openings
