"""Compiles the frequent words of each language that has tables, keyed without their accents."""

from itertools import islice

from lexicon.output import write_vocabulary
from lexicon.sources import frequencies
from validator.languages.data import DATA
from validator.languages.listings import listings, tables, turns
from validator.typography import plain

WORDS = 40_000


def build() -> None:
    for code, listing in listings().items():
        if listing.tables:
            _write(code, listing.script)


def _write(code: str, script: str) -> None:
    table = tables(code)
    letters = set(table.alphabet + "'")
    folding = str.maketrans(dict(turns(table.folding)))
    words = ((word, zipf) for word, zipf in frequencies(code).items() if letters.issuperset(word))
    write_vocabulary(
        DATA / code,
        ((word, zipf, False) for word, zipf in islice(words, WORDS)),
        lambda word: plain(word.translate(folding), script),
    )
