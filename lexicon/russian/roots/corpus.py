"""What the pinned sources say about Russian headwords. All spellings have е for ё."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cache

import numpy as np
from navec import Navec
from numpy.typing import NDArray
from pymorphy3 import MorphAnalyzer

from lexicon import sources
from lexicon.russian import wiktionary

Vector = NDArray[np.float32]
WORD = re.compile("[а-яё]+")
PERSONS = frozenset({"Name", "Surn", "Patr"})
OTHER_NAMES = frozenset({"Geox", "Orgn", "Trad", "Abbr"})
RAREST_FORM = 1.5


@dataclass
class Corpus:
    kinds: dict[str, str]  # a part of speech, or `name` for people and `place` for other names
    frequency: dict[str, float]  # per billion words
    vectors: dict[str, Vector]
    mentions: dict[str, set[str]]  # the headwords in a word's definitions, and its synonyms

    def rank(self, word: str) -> tuple[float, int, str]:
        """Sorts the most frequent word first."""
        return -self.frequency.get(word, 0), len(word), word

    def is_name(self, word: str) -> bool:
        return self.kinds.get(word) in ("name", "place")

    def linked(self, first: str, second: str) -> bool:
        return second in self.mentions.get(first, ()) or first in self.mentions.get(second, ())

    def similarity(self, first: str, second: str) -> float | None:
        if first in self.vectors and second in self.vectors:
            return round(float(self.vectors[first] @ self.vectors[second]), 3)
        return None


def fold(word: str) -> str:
    return word.lower().replace("ё", "е")


def load() -> Corpus:
    return Corpus(_kinds(), _frequency(), _vectors(), _mentions())


@cache
def _analyzer() -> MorphAnalyzer:
    return MorphAnalyzer()


@cache
def _readings(form: str) -> list[tuple[str, float]]:
    if not WORD.fullmatch(form):
        return []
    if not _analyzer().word_is_known(form):
        return [(fold(form), 1)]
    return [(fold(parse.normal_form), parse.score) for parse in _analyzer().parse(form)]


def _kinds() -> dict[str, str]:
    dictionary = _analyzer().dictionary
    found = defaultdict(set)
    for word, (paradigm, index) in dictionary.words.iteritems():
        if index == 0 and WORD.fullmatch(word):
            tag = dictionary.build_tag_info(paradigm, 0)
            name = "name" if PERSONS & tag.grammemes else "place" if OTHER_NAMES & tag.grammemes else None
            found[fold(word)].add(name or str(tag.POS))
    order = {"NOUN": 0, "place": 2, "name": 3}
    return {word: min(kinds, key=lambda kind: (order.get(kind, 1), kind)) for word, kinds in found.items()}


def _frequency() -> dict[str, float]:
    total: dict[str, float] = defaultdict(float)
    for form, zipf in sources.frequencies("ru").items():
        if zipf >= RAREST_FORM:
            for lemma, share in _readings(form):
                total[lemma] += share * 10**zipf
    return {lemma: round(count, 2) for lemma, count in total.items()}


def _vectors() -> dict[str, Vector]:
    """A headword's vector is the mean over its forms."""
    navec = Navec.load(sources.member("natasha", "navec_news_v1_1B_250K_300d_100q.tar"))
    total: dict[str, Vector] = {}
    for form, vector in zip(navec.vocab.words, navec.pq.unpack(), strict=True):
        for lemma, share in _readings(form):
            total[lemma] = total.get(lemma, 0) + vector * np.float32(share)
    return {lemma: vector / np.linalg.norm(vector) for lemma, vector in total.items() if vector.any()}


def _mentions() -> dict[str, set[str]]:
    mentions: dict[str, set[str]] = defaultdict(set)
    synsets = defaultdict(set)
    for sense in wiktionary.senses():
        if WORD.fullmatch(word := fold(sense.headword)):
            synsets[sense.synset].add(word)
            mentions[word] |= _defining_words(sense.linked_definition)
    for synonyms in synsets.values():
        for word in synonyms:
            mentions[word] |= synonyms
    return {word: others - {word} for word, others in mentions.items()}


def _defining_words(definition: str) -> set[str]:
    words = set()
    for form in WORD.findall(definition):
        shares: Counter[str] = Counter()
        for lemma, share in _readings(form):
            shares[lemma] += round(share * 1000)
        words.add(fold(form) if fold(form) in shares else shares.most_common(1)[0][0])
    return words
