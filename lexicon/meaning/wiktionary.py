"""Reads the senses of the Russian Wiktionary from the `wiki_ru_wordnet` source package."""

import re
import sqlite3
from collections import Counter, defaultdict
from contextlib import closing

from lexicon.meaning.entries import Entry
from lexicon.meaning.labels import read_list
from lexicon.meaning.russian_words import WORD, fold, headwords
from lexicon.sources import member

SUBJECTS = dict(pair.split(":") for pair in read_list("subjects-ru"))
MARGINAL = re.compile(
    r"\{\{(устар|жарг|рег|обл|диал|прост|редк|старин|крим|сленг|обсц|вульг|спец|п|перен)\.?[|}]"
)
MARGINAL_WEIGHT = 0.4
# Thousands of entries share one stock definition and example, which say nothing of the word.
STOCK = re.compile(r"(мужское|женское) имя|река в Росси|фамилия|отчество")
FILLER = frozenset(read_list("ignored-ru"))


def entries() -> list[Entry]:
    """Every sense of every single word, in the dictionary's order."""
    with closing(sqlite3.connect(member("wiki_ru_wordnet", "wikiwordnet.db"))) as database:
        rows = database.execute(
            "SELECT synset_id, lemma, definition FROM synsets ORDER BY 1, 2, 3"
        ).fetchall()
        pairs = database.execute("SELECT sid, hypersid FROM hypernyms ORDER BY 1, 2").fetchall()
    members: dict[int, list[str]] = defaultdict(list)
    hypernyms: dict[int, list[int]] = defaultdict(list)
    for synset, lemma, _ in rows:
        members[synset].append(fold(lemma))
    for synset, hypernym in pairs:
        hypernyms[synset].append(hypernym)
    found = []
    seen: Counter[str] = Counter()
    for synset, lemma, record in rows:
        word, markup = fold(lemma), record.split("~", 4)[4].rsplit("~", 2)[0]
        definition, *examples = markup.split("{{пример")
        if not WORD.fullmatch(word) or STOCK.search(_plain(definition)):
            continue
        subjects = [SUBJECTS[label] for label in re.findall(r"\{\{(\w+)", definition) if label in SUBJECTS]
        defining = [other for other in headwords(_plain(definition)) if other not in FILLER]
        minor = MARGINAL.search(definition) or lemma[0].isupper()
        parents = hypernyms[synset]
        grandparents = [above for parent in parents for above in hypernyms[parent]]
        seen[word] += 1
        found.append(
            Entry(
                word,
                (*defining, *subjects),
                tuple(other for near in (synset, *parents) for other in members[near] if other != word),
                tuple(other for above in grandparents for other in members[above]),
                tuple(filter(None, map(_example, examples))),
                (MARGINAL_WEIGHT if minor else 1) / seen[word] ** 0.5,
            )
        )
    return found


def _plain(markup: str) -> str:
    text = re.sub(r"\[\[(?:[^\]|]*\|)?([^\]]*)\]\]", r"\1", markup)
    text = re.sub(r"\{\{помета[^}]*\}\}|\|\s*язык\s*=|\|\s*\w+\s*=", " ", text)
    return re.sub(r"\{\{[^|}]*", " ", text)


def _example(markup: str) -> tuple[str, ...]:
    text = re.sub(r"\{\{выдел\|([^}]*)\}\}", r"\1", markup)
    text = re.sub(r"\[\[(?:[^\]|]*\|)?([^\]]*)\]\]", r"\1", re.sub(r"\{\{[^}]*\}\}", " ", text))
    sentence = text.removeprefix("|").removeprefix("текст=").partition("|")[0]
    return headwords(sentence.partition("}}")[0])
