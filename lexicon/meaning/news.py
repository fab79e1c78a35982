"""Gathers the navec news vectors, which are of word forms, under headwords."""

from collections import defaultdict
from collections.abc import Container

import numpy as np
from navec import Navec

from lexicon.meaning.russian_words import WORD, fold, is_headword, is_known, readings
from lexicon.meaning.vectors import Matrix
from lexicon.sources import member

# A form that is spelled like a headword speaks for it, even where another reading is likelier.
OWN_SHARE = 0.5


def news_vectors(headwords: Container[str]) -> tuple[dict[str, Matrix], dict[str, float]]:
    """Each headword's mean vector, and how often it occurs in the news. `headwords` add to pymorphy's."""
    navec = Navec.load(member("natasha", "navec_news_v1_1B_250K_300d_100q.tar"))
    table = navec.pq.unpack()
    table /= np.linalg.norm(table, axis=1, keepdims=True) + 1e-9
    sums: dict[str, Matrix] = defaultdict(lambda: np.zeros(table.shape[1], np.float32))
    counts: dict[str, float] = defaultdict(float)
    for text, count, vector in zip(navec.vocab.words, navec.vocab.counts, table, strict=True):
        form = fold(text)
        if not WORD.fullmatch(form):
            continue
        shares = dict(readings(form))
        if form in headwords or (shares and (is_headword(form) or not is_known(form))):
            shares[form] = max(shares.get(form, 0), OWN_SHARE)
        for headword, share in shares.items():
            sums[headword] += share**2 * float(count) ** 0.5 * vector
            counts[headword] += share * float(count)
    return dict(sums), dict(counts)
