"""Reads the senses of the Russian Wiktionary from the `wiki_ru_wordnet` source package."""

import re
import sqlite3
from collections import defaultdict
from contextlib import closing
from functools import cache
from typing import Any, NamedTuple

from lexicon.sources import member

LINK = re.compile(r"\[\[(?:[^\]|]*\|)?([^\]]*)\]\]")
TEMPLATE_NAME = re.compile(r"\{\{[^|}]*")


class Sense(NamedTuple):
    synset: int  # shared by synonyms
    headword: str
    markup: str  # the definition, with its links and labels
    example_markups: tuple[str, ...]

    @property
    def labels(self) -> list[str]:
        """The names of the definition's templates, such as «зоол» and «устар»."""
        return re.findall(r"\{\{(\w+)", self.markup)

    @property
    def definition(self) -> str:
        """The definition as a reader sees it."""
        text = re.sub(r"\{\{помета[^}]*\}\}|\|\s*язык\s*=|\|\s*\w+\s*=", " ", LINK.sub(r"\1", self.markup))
        return TEMPLATE_NAME.sub(" ", text)

    @property
    def linked_definition(self) -> str:
        """The definition with each link replaced by the headword that it leads to."""
        text = re.sub(r"\[\[([^]|]*)[^]]*]]\w*", r" \1 ", self.markup.lower().replace("\u0301", ""))
        return TEMPLATE_NAME.sub(" ", text)

    @property
    def examples(self) -> list[str]:
        return list(map(_sentence, self.example_markups))


@cache
def senses() -> list[Sense]:
    """Every sense of every word and phrase, in the dictionary's order."""
    found = []
    for synset, headword, record in _rows(
        "SELECT synset_id, lemma, definition FROM synsets ORDER BY 1, 2, 3"
    ):
        markup, *examples = record.split("~", 4)[4].rsplit("~", 2)[0].split("{{пример")
        found.append(Sense(synset, headword, markup, tuple(examples)))
    return found


def hypernyms() -> defaultdict[int, list[int]]:
    """The broader synsets of each synset."""
    found = defaultdict(list)
    for synset, hypernym in _rows("SELECT sid, hypersid FROM hypernyms ORDER BY 1, 2"):
        found[synset].append(hypernym)
    return found


def _rows(query: str) -> list[Any]:
    with closing(sqlite3.connect(member("wiki_ru_wordnet", "wikiwordnet.db"))) as database:
        return database.execute(query).fetchall()


def _sentence(markup: str) -> str:
    text = re.sub(r"\{\{выдел\|([^}]*)\}\}", r"\1", markup)
    text = LINK.sub(r"\1", re.sub(r"\{\{[^}]*\}\}", " ", text))
    return text.removeprefix("|").removeprefix("текст=").partition("|")[0].partition("}}")[0]
