"""Compiles Russian links by meaning from news vectors, Wiktionary and our own tables."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

import numpy as np

from lexicon.meaning import russian_entries, space
from lexicon.meaning.entries import Entry
from lexicon.meaning.labels import Labels, read_labels
from lexicon.meaning.news import news_vectors
from lexicon.meaning.russian_words import WORD, fold, is_headword, readings
from lexicon.meaning.table import Bars, Evidence, compile_table
from lexicon.meaning.vectors import Matrix
from lexicon.sources import frequencies

WORDS = 71_000
BLEND = space.Blend(pretrained=1, contexts=0.6, dictionary=0.2, themes=0.9)
BARS = Bars(faint=0.56, weak=0.16, strong=0.01, leeway=True)
RAREST_ZIPF = 1.7
# A word that the news lacks must be in this many definitions and examples: to be kept, and to be trusted.
FEWEST_TEXTS = 2
TRUSTED_TEXTS = 6


def build() -> None:
    entries, labels = russian_entries.entries(), read_labels("ru", fold)
    news, counts = news_vectors({entry.word for entry in entries} | labels.words())
    compile_table("ru", gather(entries, labels, news, _usage(counts)), BLEND, BARS)


def gather(
    entries: Sequence[Entry], labels: Labels, news: Mapping[str, Matrix], usage: Mapping[str, float]
) -> Evidence:
    texts = Counter(
        word
        for entry in entries
        for text in ((entry.word, *entry.definition), *entry.examples)
        for word in set(text)
    )
    labelled = labels.words()
    headwords = {entry.word for entry in entries} | labelled | set(filter(is_headword, usage))
    known = news.keys() | labelled | {word for word in headwords if texts[word] >= FEWEST_TEXTS}

    def rank(word: str) -> tuple[float, str]:
        return -usage.get(word, 0) * (10 if word in headwords else 1), word

    words = sorted(labelled.union(sorted(known, key=rank)[:WORDS]), key=rank)
    blank = np.zeros_like(news[words[0]])
    pretrained = np.array([news.get(word, blank) for word in words])
    thin = {word for word in words if word not in news and texts[word] < TRUSTED_TEXTS}
    return Evidence(words, pretrained, entries, labels, thin)


def _usage(news_counts: Mapping[str, float]) -> dict[str, float]:
    """Each headword's uses in a billion words, mostly by wordfreq, whose texts are the more varied."""
    usage = defaultdict(float, {word: count / 10 for word, count in news_counts.items()})
    for form, zipf in frequencies("ru").items():
        if zipf >= RAREST_ZIPF and WORD.fullmatch(form):
            for headword, share in readings(fold(form)).items():
                usage[headword] += share * 10**zipf
    return dict(usage)
