"""Groups a dictionary's senses of a word into those that are unrelated to each other."""

from collections import Counter, defaultdict
from collections.abc import Iterable

import numpy as np

from lexicon.meaning.entries import Entry
from lexicon.meaning.space import Index
from lexicon.meaning.vectors import Matrix, unit

COMMON = 12_000
MOST_SENSES = 6  # a word with more is vague («место», "thing") and covers anything honestly
LEAST_WEIGHT = 0.4
MOST_DEFINITIONS = 300
FEWEST_ANCHORS = 3
MOST_ANCHORS = 8
RELATED = 0.15


def dictionary_senses(index: Index, vectors: Matrix, entries: Iterable[Entry]) -> dict[str, list[list[str]]]:
    """The anchors of each group of senses, for the common words that have several groups."""
    by_word = defaultdict(list)
    uses: Counter[str] = Counter()
    for entry in entries:
        uses.update(entry.definition)
        if index.get(entry.word, COMMON) < COMMON:
            by_word[entry.word].append(entry)
    found = {}
    for word, own in by_word.items():
        senses = [
            [
                other
                for other in dict.fromkeys(entry.relatives + entry.definition)
                if other in index and other != word and uses[other] <= MOST_DEFINITIONS
            ]
            for entry in own
            if entry.weight >= LEAST_WEIGHT
        ]
        if len(own) <= MOST_SENSES:
            groups = _merge(index, vectors, [sense for sense in senses if len(sense) >= FEWEST_ANCHORS])
            if len(groups) > 1:
                found[word] = [_central(index, vectors, group) for group in groups]
    return found


def _centre(index: Index, vectors: Matrix, words: list[str]) -> Matrix:
    return unit(vectors[[index[word] for word in words]].sum(axis=0))


def _merge(index: Index, vectors: Matrix, senses: list[list[str]]) -> list[list[str]]:
    groups: list[list[str]] = []
    for sense in senses:
        centre = _centre(index, vectors, sense)
        near = [group for group in groups if _centre(index, vectors, group) @ centre >= RELATED]
        joined = dict.fromkeys(word for group in (*near, sense) for word in group)
        groups = [*(group for group in groups if group not in near), list(joined)]
    return groups


def _central(index: Index, vectors: Matrix, words: list[str]) -> list[str]:
    scores = vectors[[index[word] for word in words]] @ _centre(index, vectors, words)
    return [words[place] for place in np.argsort(-scores, kind="stable")[:MOST_ANCHORS]]
