"""Writes the files that `validator.languages.relatedness` and `validator.languages.meaning` read."""

from collections.abc import Container, Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import marisa_trie
import numpy as np

from lexicon.meaning.vectors import SEED, Matrix, rotation
from lexicon.output import write_table
from validator.languages.relatedness import HEADER, STEP, WIDTH

EVERYDAY = range(100, 10_000)


class Bars(NamedTuple):
    """The shares of random pairs of everyday words whose similarity makes a weak and a strong link."""

    weak: float
    strong: float


def write_meaning(
    folder: Path,
    words: Sequence[str],
    vectors: Matrix,
    *,
    thin: Container[str],
    pairs: Iterable[tuple[str, str, int]],
    senses: Mapping[str, list[list[str]]],
    bars: Bars,
) -> None:
    """`words` name the rows of `vectors`, commonest first."""
    trie = marisa_trie.Trie(sorted(words))
    numbers: dict[str, int] = {word: trie[word] for word in words}
    order = np.argsort([numbers[word] for word in words])
    content = (
        HEADER.pack(len(words), *(_bar(vectors, share) for share in bars))
        + _signatures(vectors[order])
        + _lists(numbers, pairs, [words[row] in thin for row in order])
    )
    # A running server has the old files mapped: replace them, never write into them.
    partial = folder / "meaning.part"
    partial.write_bytes(content)
    partial.replace(folder / "meaning.bin")
    trie.save(str(partial))
    partial.replace(folder / "meaning.marisa")
    anchors = {
        word: [" ".join(str(numbers[anchor]) for anchor in sense if anchor in numbers) for sense in found]
        for word, found in senses.items()
    }
    write_table(folder / "senses.marisa", {word: "|".join(filter(None, anchors[word])) for word in anchors})


def _bar(vectors: Matrix, share: float) -> float:
    first, second = np.random.default_rng(SEED).choice(EVERYDAY, (2, 100_000))
    return float(np.quantile((vectors[first] * vectors[second]).sum(axis=1), 1 - share))


def _signatures(vectors: Matrix) -> bytes:
    levels = (np.floor(vectors @ rotation(WIDTH) * WIDTH**0.5 / STEP) + 4).clip(0, 7).astype(np.uint8)
    return np.hstack([np.packbits(levels >> bit & 1, axis=1) for bit in range(3)]).tobytes()


def _lists(numbers: Mapping[str, int], pairs: Iterable[tuple[str, str, int]], thin: list[bool]) -> bytes:
    partners: list[dict[int, int]] = [{} for _ in numbers]
    for first, second, listing in pairs:
        if first != second and first in numbers and second in numbers:
            low, high = sorted((numbers[first], numbers[second]))
            partners[low][high] = max(listing, partners[low].get(high, 0))
    starts = np.cumsum([0, *map(len, partners)]) << 1 | np.array([*thin, False])
    listed = [high << 2 | found[high] for found in partners for high in sorted(found)]
    return np.array([*starts, *listed], "<u4").tobytes()
