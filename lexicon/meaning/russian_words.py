"""Turns Russian text into the headwords that the table is keyed by."""

import re
from functools import cache

import pymorphy3

WORD = re.compile(r"[а-яё]+(?:-[а-яё]+)*")
FUNCTION_WORDS = {"PREP", "CONJ", "PRCL", "NPRO", "Apro"}

_analyser = pymorphy3.MorphAnalyzer()


def fold(word: str) -> str:
    return word.lower().replace("ё", "е").replace("\u0301", "").replace("\u0300", "")


@cache
def readings(form: str) -> dict[str, float]:
    """The headwords that a form may belong to, each with its probability; none for a function word."""
    parses = _analyser.parse(form)
    if FUNCTION_WORDS & parses[0].tag.grammemes:
        return {}
    found: dict[str, float] = {}
    for parse in parses:
        headword = fold(parse.normal_form)
        found[headword] = found.get(headword, 0) + parse.score
    return found


@cache
def is_headword(form: str) -> bool:
    return any(parse.is_known and fold(parse.normal_form) == form for parse in _analyser.parse(form))


@cache
def is_known(form: str) -> bool:
    return bool(_analyser.word_is_known(form))


def headwords(text: str) -> tuple[str, ...]:
    """The likeliest headword of each content word."""
    found = (readings(form) for form in WORD.findall(fold(text)) if len(form) > 1)
    return tuple(max(choices, key=choices.__getitem__) for choices in found if choices)
