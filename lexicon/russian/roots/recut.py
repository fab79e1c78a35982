"""Shows a family's root where the dictionary left affixes on it: «карточк-а» becomes «карт-очк-а»."""

from collections import Counter, defaultdict
from collections.abc import Mapping

from clue_rules.words import Root
from lexicon.russian.roots.corpus import WORD
from lexicon.russian.roots.spellings import PREFIXES

SUFFIXES = frozenset(
    WORD.findall(
        "к н ок ек оч еч очк ечк ик иц ец ниц иниц ник ин ов ев ск ств ость еств тель ени ен ич л б ушк"
    )
)
# A spelling must be this much of its family for others to be cut down to it.
LEADING_SHARE = 0.15


def recut(words: Mapping[str, list[Root]]) -> dict[str, list[Root]]:
    met: dict[str, Counter[str]] = defaultdict(Counter)
    for roots in words.values():
        for root in roots:
            met[root.family][root.morphemes[root.index].rstrip("ь")] += root.sure
    leading = {
        family: sorted((text for text, n in counts.items() if n >= LEADING_SHARE * counts.total()), key=_long)
        for family, counts in met.items()
    }
    return {word: _recut(roots, leading) for word, roots in words.items()}


def _long(spelling: str) -> tuple[int, str]:
    return -len(spelling), spelling


def _recut(roots: list[Root], leading: Mapping[str, list[str]]) -> list[Root]:
    main = min(roots, key=lambda root: (root.index, not root.sure))
    old, place = main.morphemes, main.index
    for spelling in leading[main.family] if main.sure else ():
        prefix, found, suffix = old[place].partition(spelling)
        fits = (not prefix or prefix in PREFIXES) and (suffix in ("", "ь") or suffix in SUFFIXES)
        if len(found) > 2 and fits and (prefix or suffix in SUFFIXES):
            parts = [
                part
                for part in ((prefix, found + suffix) if suffix == "ь" else (prefix, found, suffix))
                if part
            ]
            morphemes = (*old[:place], *parts, *old[place + 1 :])
            moved = {root.index: root.index + len(parts) - 1 for root in roots} | {
                place: place + bool(prefix)
            }
            return [Root(root.family, morphemes, moved[root.index], root.sure) for root in roots]
    return roots
