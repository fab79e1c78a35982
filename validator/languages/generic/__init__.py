"""The pack of every language that is only data: simplemma's forms, Snowball's stems, and our tables."""

import re
import threading
import unicodedata
from collections.abc import Callable, Iterator
from functools import cached_property, lru_cache

from clue_rules.words import Root, Standing, Word, one_per_family
from validator import typography
from validator.languages.base import CACHED_WORDS, Pack
from validator.languages.generic.dictionaries import dictionary
from validator.languages.generic.stems import SHORTEST_DEEP_STEM, VOWELS, Stems
from validator.languages.listings import listings, tables, turns
from validator.languages.registry import abilities

# Tenths of a Zipf unit: a rarer word is not trusted as a part of a compound.
COMMON_PART = 34


class Generic(Pack):
    has_accents = True

    def __init__(self, code: str) -> None:
        self.code = code
        self._listing, self._tables = listings()[code], tables(code)
        self.alphabet = self._tables.alphabet
        self.can = abilities(code)
        self._capitals = str.maketrans(dict(turns(self._tables.capitals)))
        self._folding = str.maketrans(dict(turns(self._tables.folding)))
        self._respellings = turns(self._tables.respellings)
        self._accents = dict(turns(self._tables.accents))
        self._inflections = turns(self._tables.inflections)
        self._stemming = threading.Lock()
        super().__init__()
        stems = Stems(self._tables, self.plain, self.vocabulary.frequency, self._is_part)
        self._stems = stems if self._tables.suffixes else None
        self.word = lambda typed: _word(self, typed)

    def spelling(self, text: str) -> str:
        return text.translate(self._folding).replace("ς", "σ")

    def bare(self, key: str) -> str:
        return typography.plain(key, self._listing.script)

    def plain(self, text: str) -> str:
        """The text as `vocabulary.marisa` and stems spell it."""
        return self.bare(self.spelling(text))

    def fold(self, text: str) -> str:
        if self._listing.script == "CYRILLIC":
            text = typography.LETTERS.sub(_in_cyrillic, text)
        lower = text.translate(self._capitals).lower().replace("i\u0307", "i")
        return unicodedata.normalize("NFC", lower)

    def is_strange(self, key: str) -> bool:
        return False

    def is_everyday(self, word: Word) -> bool:
        return self.bare(word.key) in self.vocabulary

    def read(self, text: str) -> tuple[tuple[str, ...], Standing]:
        for clitic in self._tables.clitics.split():
            text = text.removeprefix(clitic) or text
        for spelled in self._readings(text):
            if lemmas := self._lemmas(spelled):
                return tuple(dict.fromkeys(map(self.spelling, lemmas))), "common"
        known = self.plain(text) in self.vocabulary or not text.isalpha() or self._is_compound(text)
        return (self.spelling(text),), "common" if known else "unknown"

    def _readings(self, text: str) -> Iterator[str]:
        """The text, then as it may be meant by one who lacks its letters: KOENIG, ECOLE."""
        yield text
        respelled = text
        for typed, meant in self._respellings:
            if typed in text:
                respelled = respelled.replace(typed, meant)
                yield from (text.replace(typed, meant), respelled)
        if self.plain(text) == text and (usual := self.vocabulary.spelling(text)):
            yield usual
        for at, letter in enumerate(text):
            if letter in self._accents:
                yield f"{text[:at]}{self._accents[letter]}{text[at + 1 :]}"

    def _listed(self, text: str) -> list[str]:
        forms = dictionary(self.code)
        lower = forms.get(text)
        capital = forms.get(text.capitalize()) if lower is None or self._tables.nouns_in_capitals else None
        return [lemma.lower() for lemma in (capital, lower) if lemma]

    def _lemmas(self, text: str) -> list[str]:
        """simplemma gives each form one lemma, so the regular endings tell of the others."""
        listed = self._listed(text)
        if text in listed:
            return [text]
        if listed and any(text in self._listed(form) for form in _turned(text, self._inflections)):
            return [text]
        bases = [] if listed and len(text) <= SHORTEST_DEEP_STEM else self._bases(text)
        return [*listed, *bases, text] if listed or bases else []

    def _bases(self, text: str) -> list[str]:
        """The common headwords that the text would be a regular form of."""
        undone = _turned(text, [(new, old) for old, new in self._inflections])
        return [base for base in undone if base in self._listed(base) and self._is_part(self.plain(base))]

    def _is_part(self, plain: str) -> bool:
        if self.vocabulary.frequency(plain) < COMMON_PART or plain in self.symbols.function_words:
            return False
        usual = self.vocabulary.spelling(plain) or plain
        return any(spelled in self._listed(spelled) for spelled in self._readings(usual))

    def _is_compound(self, text: str) -> bool:
        return bool(self._stems and any(root.family[0] == "+" for root in self._stems.roots(text)))

    def roots(self, text: str, lemmas: tuple[str, ...]) -> tuple[Root, ...]:
        roots = [root for lemma in lemmas for root in self._stems.roots(lemma)] if self._stems else []
        # A headword may still be meant as a form of a more frequent one: Polish "kota".
        for base in map(self.plain, self._bases(text)):
            if self.vocabulary.frequency(base) >= self.vocabulary.frequency(self.plain(text)):
                roots.append(Root(f"<&{base}", (text,), 0, False, (f"&{base}",)))
        for lemma in dict.fromkeys((*lemmas, *map(self.spelling, self._listed(text)))):
            with self._stemming:
                stem = self._stem(lemma)
            if len(stem) >= (SHORTEST_DEEP_STEM if self._stems else 3):
                morphemes = tuple(filter(None, (lemma[: len(stem)], lemma[len(stem) :])))
                roots.append(Root(f"={stem}", morphemes, 0, sure=False))
        return one_per_family(roots)

    @cached_property
    def _stem(self) -> Callable[[str], str]:
        if not self._listing.stemmer:
            return lambda lemma: lemma.rstrip(VOWELS)
        import snowballstemmer

        stem: Callable[[str], str] = snowballstemmer.stemmer(self._listing.stemmer).stemWord
        return stem

    def transcribe(self, text: str, stress: int | None) -> tuple[str, ...]:
        return ()

    def rhyme(self, first: Word, second: Word) -> bool:
        return False

    def has_entry(self, phrase: str) -> bool:
        """The dictionaries list few hyphenated words, so none is questioned."""
        return True

    def one_card(self, first: str, second: str) -> bool:
        return False

    def correction(self, word: Word) -> str | None:
        return self.vocabulary.correction(self.bare(word.key))

    def meant(self, word: Word) -> Word | None:
        return None


@lru_cache(CACHED_WORDS)
def _word(pack: Generic, typed: str) -> Word:
    """One cache for all these languages, so that memory does not grow with their number."""
    return pack.analyse(typed)


def _turned(text: str, changes: list[tuple[str, str]]) -> list[str]:
    return [
        text.removesuffix(old) + new
        for old, new in changes
        if text.endswith(old) and len(text) > len(old) + 1
    ]


def _in_cyrillic(found: re.Match[str]) -> str:
    """A Latin letter among Cyrillic ones stands for its twin."""
    return found[0] if found[0].isascii() else found[0].translate(typography.TWINS["uk"])
