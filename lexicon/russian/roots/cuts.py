"""Words cut into morphemes, from the two dictionaries and our corrections."""

import json
from pathlib import Path
from typing import NamedTuple

from lexicon import sources
from lexicon.russian.roots.corpus import WORD, fold
from lexicon.russian.roots.table import read_lines

SLOVOREZ_ROOT = 3
ENDINGS = ("ться", "ть", "ый", "ий", "ой", "ая", "ое", "ые", "а", "я", "о", "е", "ы", "и")
# Suffixes that the dictionaries sometimes mark as a second root.
FALSE_ROOTS = frozenset(
    WORD.findall(
        "альон амт ард атр ац дч евк еми енц ер ест ечок ик икат иньк исмент ист итар ифич ние ов ован овен "
        "оят ск тальн тей тематич ушеч шн ынк этк юр юсеньк"
    )
)


class Cut(NamedTuple):
    morphemes: tuple[str, ...]
    roots: tuple[int, ...]

    def spelling(self, index: int) -> str:
        """The root as families are looked up: «конь» and «кон-ный» agree."""
        return self.morphemes[index].rstrip("ьъ")

    def __str__(self) -> str:
        return "-".join(part.upper() if i in self.roots else part for i, part in enumerate(self.morphemes))


def bare(word: str) -> Cut:
    """The word as one root and perhaps an ending."""
    ending = next((end for end in ENDINGS if word.endswith(end) and len(word) - len(end) > 2), "")
    return Cut((word.removesuffix(ending), ending) if ending else (word,), (0,))


def _checked(morphemes: tuple[str, ...], roots: tuple[int, ...]) -> Cut:
    later = (index for index in roots[1:] if morphemes[index] not in FALSE_ROOTS)
    return Cut(morphemes, (*roots[:1], *later))


def slovorez() -> dict[str, Cut]:
    entries = json.loads(sources.member("slovorez", "base_dict.json").read_text(encoding="utf-8"))
    cuts = {}
    for word, entry in entries.items():
        morphemes, kinds = zip(*entry["morphemes"], strict=True)
        roots = tuple(index for index, kind in enumerate(kinds) if kind == SLOVOREZ_ROOT)
        if roots and WORD.fullmatch(word) and "".join(morphemes) == word:
            cuts[word] = _checked(morphemes, roots)
    return cuts


def wiktionary() -> dict[str, Cut]:
    entries = sources.unpickle(sources.member("morpholog", "map.pickle"))
    cuts = {fold(word): _marked(fold(word), parts) for word, parts in sorted(entries.items()) if parts}
    return {word: cut for word, cut in cuts.items() if cut.roots and WORD.fullmatch(word)}


def _marked(word: str, parts: list[str]) -> Cut:
    """Affixes carry a hyphen or a plus. The list may stop short of the word's end, or run into notes."""
    morphemes: list[str] = []
    roots, rest = [], word
    for part in map(fold, parts):
        letters = part.strip("-+").replace("j", "")
        if letters and rest.startswith(letters):
            if part[0] not in "-+" and part[-1] != "-":
                roots.append(len(morphemes))
            morphemes.append(letters)
            rest = rest.removeprefix(letters)
    if rest in ("ь", "й") and morphemes:
        morphemes[-1] += rest
    elif rest:
        morphemes.append(rest)
    return _checked(tuple(morphemes), tuple(roots) if len(rest) < 6 else ())


def corrections() -> dict[str, Cut]:
    cuts = {}
    for line in read_lines(Path(__file__).with_name("cuts.txt")):
        for written in line:
            parts = written.split("-")
            roots = tuple(index for index, part in enumerate(parts) if part.isupper())
            cuts[fold("".join(parts))] = Cut(tuple(map(fold, parts)), roots)
    return cuts
