"""Compiles one language's evidence into its table."""

from collections.abc import Sequence, Set
from typing import NamedTuple

import numpy as np

from lexicon.meaning import space
from lexicon.meaning.entries import Entry
from lexicon.meaning.labels import Labels, read_list
from lexicon.meaning.output import write_meaning
from lexicon.meaning.pairs import listed_pairs
from lexicon.meaning.senses import dictionary_senses
from lexicon.meaning.vectors import SEED, Matrix
from validator.languages.data import DATA
from validator.languages.relatedness import LABELLED

EVERYDAY = range(100, 10_000)
# A pair needs no listing when its similarity is this many times the strong bar.
EVIDENT = 1.1


class Evidence(NamedTuple):
    words: Sequence[str]  # commonest first
    pretrained: Matrix  # a row for each word
    entries: Sequence[Entry]
    labels: Labels
    thin: Set[str]  # the words known too little to be called unrelated to anything
    definitions: Matrix | None = None  # a row for each word, from a sentence encoder


class Bars(NamedTuple):
    """The shares of random pairs of everyday words whose similarity makes each grade of link."""

    faint: float
    weak: float
    strong: float


def compile_table(language: str, evidence: Evidence, shares: space.Blend, bars: Bars) -> None:
    words, pretrained, entries, labels, thin, definitions = evidence
    index = {word: row for row, word in enumerate(words)}
    vectors = space.blend([*space.views(index, pretrained, entries, labels), definitions], shares)
    faint, weak, strong = (_bar(vectors, share) for share in bars)
    # The heads of themes include the numerals, whose similarity alone never makes a strong link.
    heads = {head for theme in labels.themes for head in theme.heads}
    pairs = (
        (first, second, listing)
        for first, second, listing in listed_pairs(entries, labels)
        if first != second and first in index and second in index
        if listing == LABELLED
        or not heads.isdisjoint((first, second))
        or vectors[index[first]] @ vectors[index[second]] < EVIDENT * strong
    )
    write_meaning(
        DATA / language,
        words,
        vectors,
        vague=thin | set(read_list(f"general-{language}")),
        pairs=pairs,
        senses=dictionary_senses(index, vectors, entries) | labels.senses,
        bars=(faint, weak, strong),
    )


def _bar(vectors: Matrix, share: float) -> float:
    first, second = np.random.default_rng(SEED).choice(EVERYDAY, (2, 100_000))
    return float(np.quantile((vectors[first] * vectors[second]).sum(axis=1), 1 - share))
