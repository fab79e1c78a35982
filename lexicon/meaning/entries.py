"""What a dictionary says about one sense, in the form that both languages give it."""

from typing import NamedTuple


class Entry(NamedTuple):
    word: str
    definition: tuple[str, ...]  # the headwords that it is defined with, and its subject labels
    relatives: tuple[str, ...]  # synonyms, hypernyms, parts and wholes
    categories: tuple[str, ...]  # hypernyms of its hypernyms
    examples: tuple[tuple[str, ...], ...]  # the headwords of each example sentence
    weight: float = 1.0  # how much of the word's use this sense is thought to take
    text: str = ""  # the definition as it is written
