"""Shares out the words of one root spelling among the families that claim it."""

from collections.abc import Hashable, Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lexicon.russian.roots.corpus import Corpus
from lexicon.russian.roots.cuts import Cut

LINK = 3.0
VECTOR = 6.0
CHANCE_SIMILARITY = 0.15
# The weights of the traits that `_traits` lists.
TRAITS = (1.0, 0.8, 0.5, 0.6, 1.0, 1.5)
WEAKEST_TIE = 2.0
GUEST_HANDICAP = 1.0
CLEAR_LEAD = 0.4


class Use(NamedTuple):
    """One root of one word."""

    word: str
    place: int


def share_out(
    open_uses: Sequence[Use],
    settled: Sequence[tuple[Use, str]],
    owners: Sequence[str],
    cuts: Mapping[str, Cut],
    corpus: Corpus,
) -> dict[Use, list[str]]:
    """Grows the families from their settled words, strongest tie first.

    A use gets several families when the evidence does not choose between them.
    """
    families = sorted({family for _, family in settled} | set(owners))
    handicap = np.array([0 if family in owners else GUEST_HANDICAP for family in families])
    ties = _ties(open_uses, [*open_uses, *(use for use, _ in settled)], cuts, corpus)
    pull = np.zeros((len(open_uses), len(families)))
    for column, (_, family) in enumerate(settled, len(open_uses)):
        place = families.index(family)
        pull[:, place] = np.maximum(pull[:, place], ties[:, column] - handicap[place])
    waiting = np.ones(len(open_uses), dtype=bool)
    found = {use: list(owners) for use in open_uses}
    while waiting.any():
        row, place = map(int, np.unravel_index((pull * waiting[:, None]).argmax(), pull.shape))
        if not waiting[row] or pull[row, place] < WEAKEST_TIE:
            break
        waiting[row] = False
        rivals = np.flatnonzero(pull[row] > pull[row, place] - CLEAR_LEAD)
        found[open_uses[row]] = [families[rival] for rival in rivals]
        if len(rivals) == 1:
            pull[:, place] = np.maximum(pull[:, place], ties[:, row] - handicap[place])
    return found


def _traits(cut: Cut, place: int) -> tuple[Hashable | None, ...]:
    before, after = cut.morphemes[:place], cut.morphemes[place + 1 :]
    suffixed = len(after) > 1 or (after and len(after[0]) > 1)
    partners = tuple(cut.spelling(other) for other in cut.roots if other != place)
    return (
        before or None,
        (after[:1], bool(partners)),
        after[:2] if len(after) > 1 else None,
        after if suffixed else None,
        (before, after[0], partners) if suffixed else None,
        partners or None,
    )


def _ties(
    rows: Sequence[Use], columns: Sequence[Use], cuts: Mapping[str, Cut], corpus: Corpus
) -> NDArray[np.float64]:
    """How strongly each pair of words looks related. The rows are also the first columns."""
    blank = np.zeros_like(next(iter(corpus.vectors.values())))
    vectors = np.array([corpus.vectors.get(use.word, blank) for use in columns], dtype=np.float64)
    ties: NDArray[np.float64] = VECTOR * np.maximum(vectors[: len(rows)] @ vectors.T - CHANCE_SIMILARITY, 0)
    traits = [_traits(cuts[word], place) for word, place in columns]
    for weight, values in zip(TRAITS, zip(*traits, strict=True), strict=True):
        numbers: dict[Hashable, int] = {None: 0}
        codes = np.array([numbers.setdefault(value, len(numbers)) for value in values])
        ties += weight * ((codes[: len(rows), None] == codes) & (codes > 0))
    positions = {use.word: column for column, use in enumerate(columns)}
    links = np.zeros((len(columns), len(columns)), dtype=bool)
    for column, use in enumerate(columns):
        links[
            column, [positions[word] for word in corpus.mentions.get(use.word, set()) & positions.keys()]
        ] = 1
    ties += LINK * (links | links.T)[: len(rows)]
    return ties.round(3)
