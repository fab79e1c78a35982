"""Compiles the letter statistics that tell languages apart."""

import math
from collections import defaultdict
from itertools import islice

from lexicon.output import write_table
from lexicon.sources import frequencies
from validator.languages.data import DATA
from validator.languages.profiles import STEPS, ZERO, grams
from validator.typography import bare

LATIN = "ca cs da de en es fi fr hbs hu id is it lt lv nb nl pl pt ro sk sl sv tl tr"
SCRIPTS = {"LATIN": LATIN.split(), "CYRILLIC": ["bg", "mk", "ru", "uk"], "ARABIC": ["ar", "fa"]}
WORDFREQ_CODES = {"hbs": "sh", "tl": "fil"}
WORDS = 25_000
# Capitals often lose their accents.
BARE_WEIGHT = 0.1
SMOOTHING = 4
RAREST = 6
DEAREST = ord("~") - ZERO


def build() -> None:
    entries: dict[str, str] = {}
    english = frequencies("en", "small")
    for script, codes in SCRIPTS.items():
        models = [_counts(code, script, english) for code in codes]
        kept = {
            gram for model in models for gram, count in model.items() if count >= RAREST and "?" not in gram
        }
        entries[script] = " ".join(codes)
        entries |= {script[0] + gram: "".join(_cost(gram, model) for model in models) for gram in kept}
    write_table(DATA / "profiles.marisa", entries)


def _counts(code: str, script: str, english: dict[str, float]) -> dict[str, float]:
    """How often each run of up to three letters occurs, and each context, as the run with "?" last."""
    listed = frequencies(WORDFREQ_CODES.get(code, code), "small")
    # Every list has English words in it, far rarer than in English.
    own = (word for word, zipf in listed.items() if code == "en" or english.get(word, 0) < zipf + 0.7)
    words = (
        word for word in own if len(word) > 2 and word.isalpha() and (script == "LATIN" or not word.isascii())
    )
    counts: dict[str, float] = defaultdict(float)
    for word in islice(words, WORDS):
        spellings = [(word, 1.0)]
        if script == "LATIN" and not word.isascii():
            spellings = [(word, 1 - BARE_WEIGHT), (bare(word), BARE_WEIGHT)]
        for spelling, weight in spellings:
            for gram in grams(spelling):
                for run in (gram, gram[1:], gram[2:]):
                    counts[run] += weight
                    counts[f"{run[:-1]}?"] += weight
    return dict(counts)


def _chance(gram: str, counts: dict[str, float]) -> float:
    shorter = _chance(gram[1:], counts) if len(gram) > 1 else 0.02
    return (counts.get(gram, 0) + SMOOTHING * shorter) / (counts.get(f"{gram[:-1]}?", 0) + SMOOTHING)


def _cost(gram: str, counts: dict[str, float]) -> str:
    return chr(ZERO + min(DEAREST, round(-STEPS * math.log(_chance(gram, counts)))))
