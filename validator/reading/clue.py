"""Splits a typed clue into its words and its number."""

import re
from collections.abc import Iterator

from clue_rules.board import Number
from clue_rules.text import Text
from validator.errors import InputError
from validator.languages.counts import Count, negative
from validator.languages.registry import Language
from validator.typography import ACUTE, split_words, tidy

ATOM = re.compile(rf"∞|(?:[^\W_]{ACUTE}?)+")
USUAL = re.compile(r"([^\W_]+),? ([^\W_]+)")
LONGEST_COUNT = 4
SET_OFF = re.compile(r"[,:;—]|- ")


def read_clue(text: str, language: Language, given: Number | float = None) -> tuple[list[str], Count]:
    """The clue's words and its number. `given` is a number that came apart from the text."""
    text = language.fold(tidy(text))
    stated = _as_count(given)
    if text.isalpha():
        return [text], stated
    if (usual := USUAL.fullmatch(text)) and (said := language.counts.read(usual[2])) and given is None:
        return [usual[1]], said
    for head, tail, count in _endings(text, language):
        words = split_words(head)
        if not words and not SET_OFF.search(head):
            continue
        if words and head.endswith("-") and (head[-2].isalnum() or head[-2] == ACUTE):
            whole = language.counts.read(" ".join(ATOM.findall(text)))
            if whole or (given is not None and (count != stated or len(head) <= 3)):
                break
        elif head.endswith("-") and not head.endswith("--") and text[len(head)].isdigit():
            count = negative(count)
        if given is not None and count != stated:
            conflict = Text(
                "В тексте подсказки число {typed}, а в поле number — {given}.",
                "The clue's text says {typed}, but the number field says {given}.",
            )
            raise InputError("number", conflict.format(typed=count[1] or count[0], given=given))
        return words + split_words(tail), count
    return split_words(text), stated


def _as_count(given: Number | float) -> Count:
    if isinstance(given, float):
        return (int(given), None) if given.is_integer() else (None, str(given))
    return given, None


def _endings(text: str, language: Language) -> Iterator[tuple[str, str, Count]]:
    """Each way to read the end of the text as a number, longest first, with what is before and after."""
    atoms = list(ATOM.finditer(text))[-LONGEST_COUNT:]
    for atom in atoms:
        head, phrase = text[: atom.start()], text[atom.start() : atoms[-1].end()]
        # In «Ту-154,2» the comma is no decimal point.
        if atom is not atoms[-1] and head[-2:-1].isalpha() and head.endswith("-"):
            continue
        if count := language.counts.read(phrase.replace(ACUTE, "").replace("ё", "е").replace("-", " ")):
            yield head, text[atoms[-1].end() :], count
