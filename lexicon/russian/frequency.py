"""Turns the frequencies of word forms into frequencies of lemmas."""

import math
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import Any

from validator.languages.russian.morphology import PERSONAL, Morphology, headword

ROUNDS = 25
TYPED_WITH_DOTS = 0.2  # how often ё is not written е
CLASSES = {"INFN": "VERB", "PRTF": "VERB", "PRTS": "VERB", "GRND": "VERB", "ADJS": "ADJF", "COMP": "ADJF"}


@dataclass
class Lemmas:
    zipf: dict[str, float] = field(default_factory=dict)
    nouns: set[str] = field(default_factory=set)
    names: set[str] = field(default_factory=set)


def count_lemmas(forms: dict[str, float], morphology: Morphology) -> Lemmas:
    """Splits each form between its lemmas by expectation-maximisation.

    A lemma's share is its count so far times the chance of that grammatical form, so a rare lemma
    («пола») does not inherit the frequency of a look-alike («пол»).
    """
    lemmas, others = Lemmas(), set[str]()
    slots: dict[str, Counter[str]] = defaultdict(Counter)
    parsed = []
    for form, zipf in forms.items():
        parses = morphology.analyzer.parse(form)
        parsed.append((10**zipf, {(headword(p), *_slot(p), _dots(form, p.word)) for p in parses}))
        for parse in parses:
            word_class, slot = _slot(parse)
            slots[word_class][slot] += round(1000 * parse.score * 10 ** (zipf / 2))
            personal = not PERSONAL.isdisjoint(parse.tag.grammemes)
            (lemmas.names if personal else others).add(headword(parse))
            if word_class == "NOUN" and not personal and "Abbr" not in parse.tag.grammemes:
                lemmas.nouns.add(headword(parse))
    lemmas.names -= others
    totals = {word_class: counts.total() for word_class, counts in slots.items()}
    settled: dict[str, float] = defaultdict(float)
    shared = []
    for count, readings in parsed:
        chances: dict[str, float] = defaultdict(float)
        for lemma, word_class, slot, dots in sorted(readings):
            chances[lemma] += dots * (1 + slots[word_class][slot]) / totals[word_class]
        if len(chances) == 1:
            settled[next(iter(chances))] += count
        else:
            shared.append((count, chances))
    counts: dict[str, float] = defaultdict(lambda: 1.0)
    for _ in range(ROUNDS):
        previous, counts = counts, defaultdict(float, settled)
        for count, chances in shared:
            total = sum(previous[lemma] * chance for lemma, chance in chances.items())
            for lemma, chance in chances.items():
                counts[lemma] += count * previous[lemma] * chance / total
    lemmas.zipf = {lemma: math.log10(count) for lemma, count in counts.items() if count >= 10}
    return lemmas


def _slot(parse: Any) -> tuple[str, str]:
    part = str(parse.tag.POS)
    return CLASSES.get(part, part), f"{part} {str(parse.tag).partition(' ')[2]}"


def _dots(typed: str, word: str) -> float:
    if "ё" not in word:
        return 1
    return TYPED_WITH_DOTS if "ё" in typed else 1 - TYPED_WITH_DOTS
